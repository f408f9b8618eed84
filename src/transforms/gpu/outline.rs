//! `gpu-kernel-outlining`: moves the body of each `gpu.launch` into a kernel in a `gpu.module`.

use cranelift_entity::EntityRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ADVICE;
use super::kernel::{make_kernel, replace_with_call};
use super::launch::Launch;
use super::symbols::{needed_symbols, untabled_symbols};
use crate::data::{Attr, Location, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Build, Cursor, Ir, Op, OpRef, SymbolTable, Value, ValueMap};
use crate::pass::{OptionKind, Pass, PassContext, PassInfo, PassOption};
use crate::schema::Traits;
use crate::syntax::{ReadOptions, read_attribute};

/// A copied function may hold launches that copy more, which can double the module again and again.
const MOST_GROWTH: usize = 64;
const FREE_OPS: usize = 4_000_000;

pub struct KernelOutlining;

impl Pass for KernelOutlining {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "gpu-kernel-outlining",
            title: "GpuKernelOutliningPass",
            summary: "Outline the body of each gpu.launch into a kernel in a gpu.module",
            anchor: Some("builtin.module"),
            options: &[PassOption {
                name: "data-layout-str",
                kind: OptionKind::Text,
                default: "",
                summary: "a #dlti.dl_spec for each module that gets a kernel",
            }],
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, module: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let mut outliner = Outliner {
            layout: data_layout(context.options.text("data-layout-str"), ir.op(module).location())?,
            host: SymbolTable::of(ir.op(module)),
            untabled: untabled_symbols(ir.op(module)),
            reused: FxHashMap::default(),
            next_suffix: 0,
            first_new_op: ir.op_count(),
            kernels: FxHashSet::default(),
            most_ops: FREE_OPS + MOST_GROWTH * ir.op_count(),
        };
        let mut changed = false;
        let mut next = ir.op(module).children().next().map(|first| first.id());
        while let Some(child) = next {
            let symbol = ir.op(child);
            if symbol.has_trait(Traits::SYMBOL) && symbol.symbol_name().is_some() {
                let place = Cursor::after(ir, child);
                for launch in outliner.launches_in(symbol) {
                    outliner.outline(ir, launch, place)?;
                    changed = true;
                }
            } else {
                check_passed_through(symbol)?;
            }
            next = ir.op(child).next().map(|op| op.id());
        }
        if changed {
            ir.set_attr(module, "gpu.container_module", Attr::unit())
        } else {
            context.mark_unchanged()
        }
        Ok(())
    }
}

fn data_layout(text: &str, location: Location) -> Result<Option<Attr>, Diagnostic> {
    if text.is_empty() {
        return Ok(None);
    }
    let fail =
        |cause: &str| Diagnostic::error(location, format!("option 'data-layout-str' of gpu-kernel-outlining: {cause}"));
    let layout = read_attribute(text, &ReadOptions::default()).map_err(|error| fail(&error.first().text))?;
    if layout.is("dlti.dl_spec") { Ok(Some(layout)) } else { Err(fail(&format!("{layout} is not a data layout spec"))) }
}

/// Without a table, nothing says whether an op is a symbol, whose launches are outlined, or not.
fn check_passed_through(op: OpRef) -> Result<(), Diagnostic> {
    if op.is_passed_through() && !Launch::all_in(op).is_empty() {
        return Err(op.error(format!("holds a gpu.launch, but it is not known whether it is a symbol; {ADVICE}")));
    }
    Ok(())
}

struct Outliner {
    layout: Option<Attr>,
    host: SymbolTable,
    untabled: Vec<(Name, Op)>,
    /// The symbols of the modules that launches have asked for by name.
    reused: FxHashMap<Op, SymbolTable>,
    /// One counter serves the names of all modules.
    next_suffix: usize,
    most_ops: usize,
    first_new_op: usize,
    kernels: FxHashSet<Op>,
}

impl Outliner {
    /// A kernel that was just made holds no launch, and is not searched again.
    fn launches_in(&self, symbol: OpRef) -> Vec<Launch> {
        if symbol.id().index() < self.first_new_op {
            return Launch::all_in(symbol);
        }
        symbol.children().filter(|op| !self.kernels.contains(&op.id())).flat_map(Launch::all_in).collect()
    }

    /// Replaces one launch with a call to a kernel. A new module goes to `place`.
    fn outline(&mut self, ir: &mut Ir, launch: Launch, place: Cursor) -> Result<(), Diagnostic> {
        let captures = ir.captures(launch.body);
        self.check(ir, launch, &captures)?;
        let wanted = launch.requested_name(ir, "function").unwrap_or_else(|| default_name(ir, launch));
        let kernel = make_kernel(ir, launch, &captures);
        self.kernels.insert(kernel);

        let requested = launch.requested_name(ir, "module");
        let existing = requested.and_then(|name| self.host.get(name)).filter(|&op| ir.op(op).is("gpu.module"));
        let mut device = existing.map_or_else(SymbolTable::default, |module| {
            self.reused.remove(&module).unwrap_or_else(|| SymbolTable::of(ir.op(module)))
        });
        let needed = needed_symbols(ir.op(kernel), launch, &self.host, &device, &self.untabled)?;
        let module = existing.unwrap_or_else(|| {
            self.new_module(ir, requested.unwrap_or(wanted), Cursor { location: launch.location, ..place })
        });
        let name = fill_module(ir, module, &mut device, kernel, wanted, &needed);
        self.reused.extend(requested.map(|_| (module, device)));
        self.layout.into_iter().for_each(|layout| ir.set_attr(module, "dlti.dl_spec", layout));

        let module_name = ir.op(module).symbol_name().expect("a gpu.module has a name");
        replace_with_call(ir, launch, module_name, name, &captures);
        Ok(())
    }

    fn check(&self, ir: &Ir, launch: Launch, captures: &[Value]) -> Result<(), Diagnostic> {
        if ir.op_count() > self.most_ops {
            let limit = format!("{FREE_OPS} ops plus {MOST_GROWTH} times the input");
            return Err(ir.op(launch.op).error(format!("needs copies of symbols that exceed the limit of {limit}")));
        }
        let Some(&unknown) = captures.iter().find(|&&value| ir.ty(value).is_unknown()) else { return Ok(()) };
        let source =
            ir.defining_op(unknown).or_else(|| ir.block_owner(ir.defining_block(unknown)?)).unwrap_or(ir.op(launch.op));
        let error =
            source.error(format!("defines a value that a gpu.launch captures, but its type is not known; {ADVICE}"));
        Err(error.with_note(launch.location, "the launch is here"))
    }

    fn new_module(&mut self, ir: &mut Ir, wanted: Name, place: Cursor) -> Op {
        let name = unique_name(wanted, &self.host, &mut self.next_suffix);
        let region = ir.new_region();
        ir.add_block(region, &[], place.location);
        let module = place.build(ir, Build::new("gpu.module").attr("sym_name", Attr::string(name)).region(region));
        self.host.insert(name, module);
        module
    }
}

fn default_name(ir: &Ir, launch: Launch) -> Name {
    let host = ir.op(launch.op).ancestors().filter(|op| op.has_trait(Traits::SYMBOL)).find_map(|op| op.symbol_name());
    Name::from_bytes(&[host.map_or(&[][..], Name::bytes), b"_kernel"].concat())
}

fn unique_name(wanted: Name, taken: &SymbolTable, next_suffix: &mut usize) -> Name {
    let mut name = wanted;
    while taken.get(name).is_some() {
        name = Name::from_bytes(&[wanted.bytes(), format!("_{next_suffix}").as_bytes()].concat());
        *next_suffix += 1;
    }
    name
}

/// Appends the kernel and copies of what it needs. The kernel yields its name on a clash, so this gives the one it got.
fn fill_module(
    ir: &mut Ir,
    module: Op,
    symbols: &mut SymbolTable,
    kernel: Op,
    wanted: Name,
    needed: &[(Name, Op)],
) -> Name {
    let body = ir.op(module).body().expect("a gpu.module has a block");
    ir.append(body, kernel);
    for &(name, definition) in needed {
        let copy = ir.clone_op(definition, &mut ValueMap::default());
        ir.append(body, copy);
        symbols.insert(name, copy);
    }
    let name = unique_name(wanted, symbols, &mut 0);
    symbols.insert(name, kernel);
    ir.set_attr(kernel, "sym_name", Attr::string(name));
    name
}
