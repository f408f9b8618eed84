//! An `omp.target`, read once and checked for what cannot be honoured.

use rustc_hash::{FxHashMap, FxHashSet};

use super::debug_info;
use super::function::Level;
use super::map::{Map, members_in};
use super::mode::Mode;
use super::naming::Names;
use super::origin::{Inquiries, is_optional_parameter};
use super::privates::Private;
use super::snapshot::is_text;
use super::unit::Unit;
use super::variables::Variable;
use crate::data::{Location, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{is_loadable, is_pointer};
use crate::dialects::omp::clause_arguments;
use crate::ir::{Cursor, Ir, Op, OpRef, Region, Value};
use crate::schema::Traits;

pub struct Target {
    pub op: Op,
    pub region: Region,
    /// The function round it.
    pub parent: Op,
    pub level: Level,
    /// Of the function that stands for it.
    pub name: Name,
    /// Its location without debug scope, for the code that is not in the region.
    pub location: Location,
    /// The map entries, then those of `has_device_addr`.
    pub captures: Vec<Capture>,
    /// Each `host_eval` operand with its block argument.
    pub host_values: Vec<(Value, Value)>,
    pub privates: Vec<Private>,
}

/// A map, and the block argument by which the region knows it.
pub struct Capture {
    pub map: Map,
    pub argument: Value,
    pub role: Role,
    /// Whether the region or a privatizer reads the argument.
    pub is_used: bool,
    /// Whether it was `ByCopy`, and is now the map of a copy that the parent makes for this region alone.
    pub needs_own_copy: bool,
}

#[derive(Clone, Copy)]
pub enum Role {
    Mapped,
    /// It travels with the entry that lists it among its `members`.
    Member,
    /// A `declare target` variable, which a device already has.
    Declared(Variable),
    DeviceAddress,
}

impl Target {
    pub fn read(op: OpRef, unit: &Unit, names: &mut Names) -> Result<Self, Diagnostic> {
        check_clauses(op)?;
        let parent = enclosing_function(op, unit)?;
        let level = if parent.is("llvm.func") { Level::Llvm } else { Level::Func };
        check_mode(op, level, unit.mode)?;
        let privates = Private::read_all(op, unit)?;
        let used: FxHashSet<Value> = op.descendants().flat_map(OpRef::operands).copied().collect();
        check_arguments(op, &used)?;
        let host_values = op.values("host_eval_vars").iter().zip(clause_arguments(op, "host_eval_vars"));
        let parent_name = parent.symbol_name().ok_or_else(|| op.error("is in a function without a name"))?;
        Ok(Self {
            op: op.id(),
            region: op.regions()[0],
            parent: parent.id(),
            level,
            name: names.next(parent_name, op.location(), &unit.symbols),
            location: debug_info::bare_location(op, parent),
            captures: captures(op, unit, &privates, &used)?,
            host_values: host_values.map(|(&operand, &argument)| (operand, argument)).collect(),
            privates,
        })
    }

    /// Where the code goes that stands for it.
    pub fn place(&self, ir: &Ir) -> Cursor {
        Cursor { location: self.location, ..Cursor::before(ir, self.op) }
    }

    pub fn is_deferred(&self, ir: &Ir) -> bool {
        ir.op(self.op).has_attr("nowait")
    }

    pub fn has_task(&self, ir: &Ir) -> bool {
        self.is_deferred(ir) || !ir.op(self.op).values("depend_vars").is_empty()
    }
}

impl Capture {
    /// Whether the region gets the value, and not the variable.
    pub fn is_by_copy(&self) -> bool {
        self.map.by_copy && matches!(self.role, Role::Mapped | Role::DeviceAddress)
    }
}

fn check_clauses(op: OpRef) -> Result<(), Diagnostic> {
    let refused = [
        ("allocate", !op.values("allocate_vars").is_empty()),
        ("in_reduction", !op.values("in_reduction_vars").is_empty()),
        ("ompx_bare", op.has_attr("bare")),
    ];
    match refused.iter().find(|clause| clause.1) {
        Some((clause, _)) => Err(op.error(format!("cannot be outlined with the clause '{clause}'"))),
        None => Ok(()),
    }
}

/// The verifier lets a region have more block arguments than its clauses do.
fn check_arguments(op: OpRef, used: &FxHashSet<Value>) -> Result<(), Diagnostic> {
    let groups = ["has_device_addr_vars", "host_eval_vars", "map_vars", "private_vars"];
    let mut spare = op.body_arguments().iter().skip(groups.iter().map(|group| op.values(group).len()).sum());
    op.require(!spare.any(|argument| used.contains(argument)), "uses a block argument that no clause gives a value")
}

fn enclosing_function<'ir>(op: OpRef<'ir>, unit: &Unit) -> Result<OpRef<'ir>, Diagnostic> {
    let mut outer = op.ancestors().take_while(|outer| outer.id() != unit.module);
    outer
        .find(|outer| outer.has_trait(Traits::FUNCTION))
        .ok_or_else(|| op.error("must be in a function to be outlined"))
}

fn check_mode(op: OpRef, level: Level, mode: Mode) -> Result<(), Diagnostic> {
    if mode == Mode::Host {
        return Ok(());
    }
    if level != Level::Llvm {
        return Err(needs_llvm(op, mode));
    }
    match op.descendants().find(|inner| inner.is("omp.target")) {
        Some(inner) => Err(inner.error("cannot be offloaded from inside another 'omp.target'")),
        None => Ok(()),
    }
}

pub fn needs_llvm(op: OpRef, mode: Mode) -> Diagnostic {
    let cause = if mode.is_device() { "omp.is_target_device" } else { "omp.target_triples" };
    op.error(format!("must be lowered to the LLVM dialect before it is outlined in a module with '{cause}'"))
}

fn captures(op: OpRef, unit: &Unit, privates: &[Private], used: &FxHashSet<Value>) -> Result<Vec<Capture>, Diagnostic> {
    let members = members_in(op);
    let copies: FxHashMap<usize, Value> = privates.iter().filter_map(|it| Some((it.original?, it.argument))).collect();
    let inquiries = if unit.mode == Mode::Host { Inquiries::default() } else { Inquiries::within(op) };
    let mut captures = Vec::new();
    for group in ["map_vars", "has_device_addr_vars"] {
        for (map, &argument) in Map::read_all(op, group)?.into_iter().zip(clause_arguments(op, group)) {
            let role = match Variable::at(op.ir, unit, map.var_ptr) {
                _ if members.contains(&map.op) => Role::Member,
                _ if group != "map_vars" => Role::DeviceAddress,
                Some(variable) => Role::Declared(variable),
                None => Role::Mapped,
            };
            let copy = copies.get(&captures.len()).copied();
            let is_used = used.contains(&argument) || copy.is_some();
            let mut capture = Capture { map, argument, role, is_used, needs_own_copy: false };
            if unit.mode != Mode::Host && capture.is_by_copy() {
                choose_passage(op, &mut capture, copy.unwrap_or(argument), &inquiries)?;
            }
            captures.push(capture);
        }
    }
    Ok(captures)
}

/// A by-copy value goes to a device in the bits of a pointer, unless it is too large or the region can tell that it is
/// absent. Then a copy of it is mapped. `seen` is the argument by which the region knows the variable.
///
/// A host and its devices must choose alike, so this looks only at what their modules share.
fn choose_passage(op: OpRef, capture: &mut Capture, seen: Value, inquiries: &Inquiries) -> Result<(), Diagnostic> {
    let map = &mut capture.map;
    let is_inquired = inquiries.compared.contains(&seen)
        || inquiries.passed_on.contains(&seen) && is_optional_parameter(op.ir, map.var_ptr);
    let is_whole = map.value_type(op.ir).is_some_and(is_loadable) || is_text(op.ir, map);
    let can_be_mapped = matches!(capture.role, Role::Mapped) && is_whole && map.var_ptr_ptr.is_none();
    if can_be_mapped && is_pointer(op.ir.ty(map.var_ptr)) && (is_inquired || !map.fits_pointer(op.ir)) {
        map.flags.retain(|&flag| flag == "implicit");
        map.flags.push("to");
        (map.by_copy, capture.needs_own_copy) = (false, true);
    }
    map.check_fits_pointer(op)
}
