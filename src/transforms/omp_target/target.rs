//! An `omp.target`, read once and checked for what cannot be honoured.

use rustc_hash::FxHashMap;

use super::debug_info;
use super::function::Level;
use super::map::{Map, members_of};
use super::mode::Mode;
use super::naming::Names;
use super::origin::{Inquiries, is_optional_parameter};
use super::privates::Private;
use super::snapshot::is_text;
use super::unit::Unit;
use super::variables::Variable;
use crate::data::{Location, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::ops as llvm;
use crate::dialects::llvm::types::{is_loadable, is_pointer};
use crate::dialects::omp::ops::{self as omp, MapFlags};
use crate::ir::{Cursor, Ir, Op, OpRef, Value};
use crate::schema::Traits;

pub struct Target {
    pub op: Op,
    pub clauses: omp::Target,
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
        let clauses =
            omp::Target::of(op).ok_or_else(|| op.error("lacks a member that it has in the built-in table"))?;
        check_clauses(op, &clauses)?;
        let parent = enclosing_function(op, unit)?;
        let level = if llvm::Func::is(parent) { Level::Llvm } else { Level::Func };
        check_mode(op, level, unit.mode)?;
        let (privates, arguments) = (Private::read_all(op.ir, &clauses, unit)?, clauses.arguments(op.ir));
        let uses_spare = arguments.spare.iter().any(|&argument| op.ir.is_used(argument));
        op.require(!uses_spare, "uses a block argument that no clause gives a value")?;
        let parent_name = parent.symbol_name().ok_or_else(|| op.error("is in a function without a name"))?;
        Ok(Self {
            op: op.id(),
            parent: parent.id(),
            level,
            name: names.next(parent_name, op.location(), &unit.symbols),
            location: debug_info::bare_location(op, parent),
            captures: captures(op, &clauses, unit, &privates)?,
            host_values: clauses.host_eval_vars.iter().copied().zip(arguments.host_eval.iter().copied()).collect(),
            privates,
            clauses,
        })
    }

    /// Where the code goes that stands for it.
    pub fn place(&self, ir: &Ir) -> Cursor {
        Cursor { location: self.location, ..Cursor::before(ir, self.op) }
    }

    pub fn has_task(&self) -> bool {
        self.clauses.nowait || !self.clauses.depend_vars.is_empty()
    }
}

impl Capture {
    /// Whether the region gets the value, and not the variable.
    pub fn is_by_copy(&self) -> bool {
        self.map.by_copy && matches!(self.role, Role::Mapped | Role::DeviceAddress)
    }
}

fn check_clauses(op: OpRef, clauses: &omp::Target) -> Result<(), Diagnostic> {
    let refused = [
        ("allocate", !clauses.allocate_vars.is_empty()),
        ("in_reduction", !clauses.in_reduction_vars.is_empty()),
        ("ompx_bare", clauses.bare),
    ];
    match refused.iter().find(|clause| clause.1) {
        Some((clause, _)) => Err(op.error(format!("cannot be outlined with the clause '{clause}'"))),
        None => Ok(()),
    }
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
    match op.descendants().find(|&inner| omp::Target::is(inner)) {
        Some(inner) => Err(inner.error("cannot be offloaded from inside another 'omp.target'")),
        None => Ok(()),
    }
}

pub fn needs_llvm(op: OpRef, mode: Mode) -> Diagnostic {
    let cause = if mode.is_device() { omp::IS_TARGET_DEVICE.name() } else { omp::TARGET_TRIPLES.name() };
    op.error(format!("must be lowered to the LLVM dialect before it is outlined in a module with '{cause}'"))
}

fn captures(op: OpRef, clauses: &omp::Target, unit: &Unit, privates: &[Private]) -> Result<Vec<Capture>, Diagnostic> {
    let maps = Map::read_all(op, &[&clauses.map_vars[..], &clauses.has_device_addr_vars[..]].concat())?;
    let (members, arguments) = (members_of(&maps), clauses.arguments(op.ir));
    let copies: FxHashMap<usize, Value> = privates.iter().filter_map(|it| Some((it.original?, it.argument))).collect();
    let inquiries = if unit.mode == Mode::Host { Inquiries::default() } else { Inquiries::within(op) };
    let mut captures = Vec::new();
    for (index, (map, &argument)) in
        maps.into_iter().zip(arguments.map.iter().chain(arguments.has_device_addr)).enumerate()
    {
        let role = match Variable::at(op.ir, unit, map.var_ptr) {
            _ if members.contains(&map.op) => Role::Member,
            _ if index >= clauses.map_vars.len() => Role::DeviceAddress,
            Some(variable) => Role::Declared(variable),
            None => Role::Mapped,
        };
        let copy = copies.get(&index).copied();
        let is_used = op.ir.is_used(argument) || copy.is_some();
        let mut capture = Capture { map, argument, role, is_used, needs_own_copy: false };
        if unit.mode != Mode::Host && capture.is_by_copy() {
            choose_passage(op, &mut capture, copy.unwrap_or(argument), &inquiries)?;
        }
        captures.push(capture);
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
        map.flags = (map.flags & MapFlags::IMPLICIT) | MapFlags::TO;
        (map.by_copy, capture.needs_own_copy) = (false, true);
    }
    map.check_fits_pointer(op)
}
