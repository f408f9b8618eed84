//! An `omp.map.info`, read once, and erased with its last user.

use rustc_hash::FxHashSet;

use super::origin;
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::types::{array_type, as_array, is_pointer, members};
use crate::dialects::omp::ops::{self as omp, MapFlags};
use crate::ir::typed::{List, Values};
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;

const POINTER_BYTES: u64 = 8;
/// A named struct may hold itself.
const MOST_NESTING: usize = 32;

pub struct Map {
    pub op: Op,
    pub var_ptr: Value,
    pub var_ptr_ptr: Option<Value>,
    pub var_type: Type,
    pub flags: MapFlags,
    pub by_copy: bool,
    pub bounds: Values,
    /// The name of an `omp.declare_mapper`.
    pub mapper: Option<Name>,
    /// Whether only its members are mapped.
    pub is_partial: bool,
    /// The operands that name its members, and the place of each in the record.
    pub listed: Values,
    pub paths: List<Attr>,
    /// A member's own members are among them, and not under it.
    pub members: Vec<Map>,
    /// Whether `var_ptr` may be null.
    pub may_be_absent: bool,
    /// Of the variable.
    name: Option<Name>,
}

impl Map {
    /// The map that defines an operand of `user`.
    pub fn read(user: OpRef, operand: Value) -> Result<Self, Diagnostic> {
        let map = Self::read_alone(user, operand, None)?;
        let members = map.listed.iter();
        let members = members.map(|&member| Self::read_alone(user, member, map.name)).collect::<Result<_, _>>()?;
        Ok(Self { members, ..map })
    }

    fn read_alone(user: OpRef, operand: Value, record: Option<Name>) -> Result<Self, Diagnostic> {
        let fault = || user.error("has a map entry that no 'omp.map.info' defines");
        let info = omp::MapInfo::defining(user.ir, operand).ok_or_else(fault)?;
        let (var_ptr, capture) = (info.var_ptr, info.map_capture_type);
        let name = info.name.filter(|name| !name.is_empty());
        let map = Self {
            op: info.id,
            var_ptr,
            var_ptr_ptr: info.var_ptr_ptr,
            var_type: info.var_type,
            flags: info.map_type,
            by_copy: capture == omp::Capture::ByCopy,
            bounds: info.bounds,
            mapper: info.mapper_id,
            is_partial: info.partial_map,
            listed: info.members,
            paths: info.members_index.unwrap_or_default(),
            members: Vec::new(),
            may_be_absent: origin::may_be_absent(user.ir, var_ptr),
            name: name.or(record).or_else(|| origin::variable_name(user.ir, var_ptr)),
        };
        if !map.by_copy && capture != omp::Capture::ByRef {
            return Err(map.error(user, &format!("cannot be outlined with 'capture({capture:?})'")));
        }
        Ok(map)
    }

    pub fn read_all(user: OpRef, operands: &[Value]) -> Result<Vec<Self>, Diagnostic> {
        operands.iter().map(|&operand| Self::read(user, operand)).collect()
    }

    pub fn has(&self, flag: MapFlags) -> bool {
        self.flags.contains(flag)
    }

    /// The address that stands for it: in the region, and in the record that it is a member of.
    pub fn base(&self) -> Value {
        self.var_ptr_ptr.unwrap_or(self.var_ptr)
    }

    /// The LLVM type of all that is at `var_ptr`, if that is fixed. flang gives a string as bounds over one character.
    pub fn value_type(&self, ir: &Ir) -> Option<Type> {
        if as_array(self.var_type).is_some() {
            return Some(self.var_type);
        }
        self.bounds.iter().try_fold(self.var_type, |element, &bounds| {
            let bounds = omp::MapBounds::defining(ir, bounds)?;
            let [lower, upper] = [bounds.lower_bound, bounds.upper_bound].map(|bound| ir.constant(bound?)?.as_int());
            let count = upper?.checked_sub(lower?)?.checked_add(1)?;
            Some(array_type(usize::try_from(count).ok()?, element))
        })
    }

    /// Makes it the map of a copy. The members that lie in it move along, if a launch is to name them.
    pub fn move_to(&mut self, rw: &mut Rewriter, copy: Value) {
        let original = std::mem::replace(&mut self.var_ptr, copy);
        if !is_pointer(rw.ty(copy)) {
            return;
        }
        let is_direct = self.paths.iter().map(|path| path.as_array().is_some_and(|path| path.len() == 1));
        for (member, _) in self.members.iter_mut().zip(is_direct).filter(|pair| pair.1) {
            let address = member.var_ptr_ptr.as_mut().unwrap_or(&mut member.var_ptr);
            if is_pointer(rw.ty(*address)) {
                let offset = emit::distance(rw, original, *address);
                *address = emit::index(rw, copy, Type::int(8), &[offset]);
            }
        }
    }

    pub fn fits_pointer(&self, ir: &Ir) -> bool {
        self.value_type(ir).and_then(|ty| small_layout(ty, MOST_NESTING)).is_some()
    }

    /// A by-copy value reaches a device in the bits of a pointer.
    pub fn check_fits_pointer(&self, user: OpRef) -> Result<(), Diagnostic> {
        if self.by_copy && !self.fits_pointer(user.ir) {
            return Err(self.refuse(user, "'capture(ByCopy)' whose value may not fit in a pointer"));
        }
        Ok(())
    }

    pub fn refuse(&self, user: OpRef, cause: &str) -> Diagnostic {
        self.error(user, &format!("cannot offload a map with {cause}"))
    }

    /// An error at `user` that names the variable, with a note at the map.
    pub fn error(&self, user: OpRef, text: &str) -> Diagnostic {
        let error = user.error(format!("{text}{}", origin::naming_clause(self.name)));
        error.with_note(user.ir.op(self.op).location(), "the map is here")
    }
}

/// The maps that are members of one of these.
pub fn members_of<'a>(maps: impl IntoIterator<Item = &'a Map>) -> FxHashSet<Op> {
    maps.into_iter().flat_map(|map| &map.members).map(|member| member.op).collect()
}

/// Erases an op, then the maps and bounds that only it used, and so on.
pub fn erase_with_maps(rw: &mut Rewriter, user: Op) {
    let mut released = rw.op(user).operands().to_vec();
    rw.erase(user);
    while let Some(value) = released.pop() {
        let map = rw.defining_op(value).filter(|&op| omp::MapInfo::is(op) || omp::MapBounds::is(op));
        if let Some(unused) = map.filter(|op| !op.is_erased() && !rw.is_used(value)) {
            released.extend(unused.operands());
            rw.erase(unused.id());
        }
    }
}

/// The size and alignment of a type that takes at most a pointer's bytes.
fn small_layout(ty: Type, depth: usize) -> Option<(u64, u64)> {
    let (size, alignment) = if let Some((length, element)) = as_array(ty) {
        let (size, alignment) = small_layout(element, depth.checked_sub(1)?)?;
        (size.checked_mul(length)?, alignment)
    } else if let Some(members) = members(ty) {
        members.iter().try_fold((0, 1), |(end, most): (u64, u64), member| {
            let (size, alignment) = small_layout(member, depth.checked_sub(1)?)?;
            Some((end.next_multiple_of(alignment) + size, most.max(alignment)))
        })?
    } else {
        let bits = if is_pointer(ty) { 8 * POINTER_BYTES } else { u64::from(ty.scalar().width()?) };
        let bytes = bits.checked_mul(ty.element_count().unwrap_or(1) as u64)?.div_ceil(8).next_power_of_two();
        (bytes, bytes)
    };
    (1..=POINTER_BYTES).contains(&size).then_some((size, alignment))
}
