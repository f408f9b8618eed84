//! `gpu-kernel-outlining`: moves the body of each `gpu.launch` into a kernel in a `gpu.module`.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ADVICE;
use super::arguments::Aliasing;
use super::kernel::{index_ops, make_kernel, rebind_body, replace_with_call};
use super::launch::{launches_in, view};
use super::symbols::{needed_symbols, untabled_symbols};
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::dlti::ops as dlti;
use crate::dialects::gpu::ops as gpu;
use crate::ir::{Build, Cursor, Ir, Op, OpRef, SymbolTable, Value, ValueMap};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;
use crate::syntax::{ReadOptions, read_attribute};

/// A copied function may hold launches that copy more, which can double the module again and again.
const MOST_GROWTH: usize = 64;
const FREE_OPS: usize = 4_000_000;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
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
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let layout = data_layout(options.text("data-layout-str"))
            .map_err(|cause| format!("option 'data-layout-str' of gpu-kernel-outlining: {cause}"))?;
        Ok(Box::new(move |rw, module, _| run(rw, module, layout)))
    },
};

fn data_layout(text: &str) -> Result<Option<Attr>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let layout = read_attribute(text, &ReadOptions::default()).map_err(|error| error.first().text.clone())?;
    if dlti::LayoutSpec::is(layout) { Ok(Some(layout)) } else { Err(format!("{layout} is not a data layout spec")) }
}

fn run(rw: &mut Rewriter, module: Op, layout: Option<Attr>) -> Result<(), Diagnostic> {
    let mut outliner = Outliner {
        layout,
        host: SymbolTable::of(rw.op(module)),
        untabled: untabled_symbols(rw.op(module)),
        most_ops: FREE_OPS + MOST_GROWTH * rw.op_count(),
        ..Outliner::default()
    };
    let mut next = rw.op(module).children().next().map(OpRef::id);
    while let Some(child) = next {
        if rw.op(child).is_symbol() {
            let place = Cursor::after(rw, child);
            for launch in outliner.launches_in(rw.op(child)) {
                outliner.outline(rw, launch, place)?;
            }
        } else {
            check_passed_through(rw.op(child))?;
        }
        next = rw.op(child).next().map(OpRef::id);
    }
    if !outliner.kernels.is_empty() {
        rw.set(module, gpu::CONTAINER_MODULE, true);
    }
    Ok(())
}

/// Without a table, nothing says whether an op is a symbol, whose launches are outlined, or not.
fn check_passed_through(op: OpRef) -> Result<(), Diagnostic> {
    if op.is_passed_through() && !launches_in(op).is_empty() {
        return Err(op.error(format!("holds a gpu.launch, but it is not known whether it is a symbol; {ADVICE}")));
    }
    Ok(())
}

#[derive(Default)]
struct Outliner {
    layout: Option<Attr>,
    host: SymbolTable,
    untabled: FxHashMap<Name, Op>,
    /// The symbols of the modules that launches have asked for by name.
    reused: FxHashMap<Op, SymbolTable>,
    /// One counter serves the names of all modules.
    next_suffix: usize,
    /// For a module and a kernel's name, the lowest suffix that may be free.
    kernel_suffixes: FxHashMap<(Op, Name), usize>,
    most_ops: usize,
    new_modules: FxHashSet<Op>,
    kernels: FxHashSet<Op>,
    aliasing: Aliasing,
    index_ops: OnceCell<Vec<Build>>,
}

impl Outliner {
    /// A kernel that was just made holds no launch, and is not searched again.
    fn launches_in(&self, symbol: OpRef) -> Vec<Op> {
        if !self.new_modules.contains(&symbol.id()) {
            return launches_in(symbol);
        }
        symbol.children().filter(|op| !self.kernels.contains(&op.id())).flat_map(launches_in).collect()
    }

    /// Replaces one launch with a call to a kernel. A new module goes to `place`.
    fn outline(&mut self, rw: &mut Rewriter, op: Op, place: Cursor) -> Result<(), Diagnostic> {
        let launch = view(rw.op(op))?;
        let inputs = rw.uses_of_inputs(launch.body);
        let captures = rw.captures_among(launch.body, &inputs);
        self.check(rw, op, &captures)?;
        let wanted = launch.function.unwrap_or_else(|| default_name(rw.op(op)));
        let argument_attrs = self.aliasing.argument_attrs(rw, &launch, &captures);
        rebind_body(rw, &launch, &captures, &inputs, self.index_ops.get_or_init(index_ops));
        let kernel = make_kernel(rw, &launch, &captures, argument_attrs);
        self.kernels.insert(kernel);

        let existing = launch.module.and_then(|name| self.host.get(name)).filter(|&op| gpu::Module::is(rw.op(op)));
        let mut device = existing.map_or_else(SymbolTable::default, |module| {
            self.reused.remove(&module).unwrap_or_else(|| SymbolTable::of(rw.op(module)))
        });
        let needed = needed_symbols(rw.op(kernel), op, &self.host, &device, &self.untabled)?;
        let location = rw.op(op).location();
        let module = existing
            .unwrap_or_else(|| self.new_module(rw.at(place).located(location), launch.module.unwrap_or(wanted)));
        fill_module(rw, module, &mut device, kernel, &needed);
        // The kernel yields its name on a clash.
        let name = unique_name(wanted, &device, self.kernel_suffixes.entry((module, wanted)).or_default());
        device.insert(name, kernel);
        rw.rename_symbol(kernel, name);
        self.reused.extend(launch.module.map(|_| (module, device)));
        self.layout.into_iter().for_each(|layout| rw.set(module, dlti::DATA_LAYOUT, layout));

        let module_name = rw.op(module).symbol_name().expect("a gpu.module has a name");
        replace_with_call(rw, &launch, module_name, name, &captures);
        Ok(())
    }

    fn check(&self, ir: &Ir, launch: Op, captures: &[Value]) -> Result<(), Diagnostic> {
        if ir.op_count() > self.most_ops {
            let limit = format!("{FREE_OPS} ops plus {MOST_GROWTH} times the input");
            return Err(ir.op(launch).error(format!("needs copies of symbols that exceed the limit of {limit}")));
        }
        let Some(&unknown) = captures.iter().find(|&&value| ir.ty(value).is_unknown()) else { return Ok(()) };
        let source =
            ir.defining_op(unknown).or_else(|| ir.block_owner(ir.defining_block(unknown)?)).unwrap_or(ir.op(launch));
        let error =
            source.error(format!("defines a value that a gpu.launch captures, but its type is not known; {ADVICE}"));
        Err(error.with_note(ir.op(launch).location(), "the launch is here"))
    }

    fn new_module(&mut self, rw: &mut Rewriter, wanted: Name) -> Op {
        let name = unique_name(wanted, &self.host, &mut self.next_suffix);
        let region = rw.new_region();
        rw.add_block(region, &[]);
        let module = rw.build(gpu::Module::new().sym_name(name).body(region));
        self.host.insert(name, module);
        self.new_modules.insert(module);
        module
    }
}

fn default_name(launch: OpRef) -> Name {
    let host = launch.ancestors().filter(|op| op.is_symbol()).find_map(OpRef::symbol_name);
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

/// Appends the kernel and copies of what it needs.
fn fill_module(rw: &mut Rewriter, module: Op, symbols: &mut SymbolTable, kernel: Op, needed: &[(Name, Op)]) {
    let body = rw.op(module).body().expect("a gpu.module has a block");
    rw.at_end(body).move_here(kernel);
    for &(name, definition) in needed {
        symbols.insert(name, rw.clone_here(definition, &mut ValueMap::default()));
    }
}
