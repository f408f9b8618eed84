//! From maps to launch entries: what libomptarget is told to copy.

use std::iter::{once, successors};

use rustc_hash::FxHashSet;

use super::map::Map;
use super::memory::select_if_present;
use super::target::Role;
use crate::data::{Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::IntPredicate;
use crate::dialects::llvm::types::{as_array, is_loadable, is_pointer, pointer};
use crate::dialects::omp::ops::{self as omp, MapFlags};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

pub const TO: i64 = 0x1;
pub const FROM: i64 = 0x2;
pub const DELETE: i64 = 0x8;
pub const POINTER_AND_OBJECT: i64 = 0x10;
pub const PARAMETER: i64 = 0x20;
const LITERAL: i64 = 0x100;
pub const IMPLICIT: i64 = 0x200;
/// Above this bit is the position, from 1, of the entry that one is a member of.
pub const MEMBER_OF_SHIFT: i64 = 48;

/// The runtime's bits for each modifier that it can honour.
const MODIFIERS: [(MapFlags, i64); 14] = [
    (MapFlags::STORAGE, 0),
    (MapFlags::IS_DEVICE_PTR, 0),
    (MapFlags::TO, TO),
    (MapFlags::FROM, FROM),
    (MapFlags::ALWAYS, 0x4),
    (MapFlags::DEL, DELETE),
    (MapFlags::RETURN_PARAM, 0x40),
    (MapFlags::PRIV, 0x80),
    (MapFlags::LITERAL, LITERAL),
    (MapFlags::IMPLICIT, IMPLICIT),
    (MapFlags::CLOSE, 0x400),
    (MapFlags::PRESENT, 0x1000),
    (MapFlags::OMPX_HOLD, 0x2000),
    (MapFlags::ATTACH, 0x4000),
];

#[derive(Clone, Copy)]
pub struct Entry {
    pub bits: i64,
    pub base: Value,
    pub begin: Value,
    pub size: Value,
    /// The name of an `omp.declare_mapper`.
    pub mapper: Option<Name>,
}

/// Emits the code that computes entries, and collects them.
pub struct Entries<'a, 'ir> {
    pub rw: &'a mut Rewriter<'ir>,
    /// The op that has the maps.
    pub user: Op,
    pub list: Vec<Entry>,
}

impl Entries<'_, '_> {
    /// Adds those of one map and its members. The first gets `parameter`, unless a device has the variable.
    pub fn add(&mut self, map: &Map, role: Role, mut parameter: i64) -> Result<(), Diagnostic> {
        if matches!(role, Role::Member) {
            return Ok(());
        }
        let mut whole = self.entry(map, role)?;
        let mut indirect = 0;
        if let Role::Declared(variable) = role {
            parameter = 0;
            indirect = if variable.is_linked { POINTER_AND_OBJECT } else { 0 };
            whole.base = variable.reference.map_or(whole.base, |reference| reference.address(self.rw));
        }
        let members = &map.members;
        let listed: FxHashSet<&Value> = map.listed.iter().collect();
        let mut nested = members.iter().flat_map(|member| &member.listed);
        if !nested.all(|inner| listed.contains(inner)) {
            return Err(self.refuse(map, "a member whose own 'members' it does not list"));
        }
        match &members[..] {
            [] => self.list.push(Entry { bits: whole.bits | parameter | indirect, ..whole }),
            [only] if map.is_partial => {
                let member = self.entry(only, Role::Member)?;
                self.list.push(Entry { bits: member.bits | parameter | indirect, base: whole.base, ..member });
            }
            _ => self.add_record(map, whole, parameter | indirect)?,
        }
        Ok(())
    }

    /// A head that makes room for the record, then its pieces as members of that.
    fn add_record(&mut self, map: &Map, whole: Entry, head_bits: i64) -> Result<(), Diagnostic> {
        let (members, is_partial) = (&map.members, map.is_partial);
        let position = u16::try_from(self.list.len() + 1).map_err(|_| self.refuse(map, "so many entries before it"))?;
        let member_of = i64::from(position) << MEMBER_OF_SHIFT;
        let parts: Vec<Entry> =
            members.iter().map(|member| self.entry(member, Role::Member)).collect::<Result<_, _>>()?;
        let outermost = self.outermost(map)?;
        let (begin, end) = match (outermost.first(), outermost.last()) {
            (Some(&first), Some(&last)) if is_partial => {
                (parts[first].begin, emit::step(self.rw, parts[last].begin, members[last].var_type, 1))
            }
            _ => (whole.begin, emit::step(self.rw, whole.begin, map.var_type, 1)),
        };
        // A mapper learns the directions from the head.
        let bits = head_bits | if whole.mapper.is_some() { whole.bits } else { 0 };
        let (size, mapper) = (emit::distance(self.rw, begin, end), whole.mapper.filter(|_| !is_partial));
        self.list.push(Entry { bits, base: whole.base, begin, size, mapper });

        let piece = Entry { bits: whole.bits | member_of, mapper: None, ..whole };
        if !is_partial && map.has(MapFlags::CLOSE) {
            self.list.push(piece);
        } else if !is_partial {
            self.add_gaps(piece, outermost.iter().map(|&index| &members[index]), end);
        }
        for (member, part) in members.iter().zip(parts) {
            let bits = part.bits | member_of;
            if member.var_ptr_ptr.is_some() {
                let (bits, size) = (bits & !POINTER_AND_OBJECT, emit::size_of(self.rw, pointer()));
                self.list.push(Entry { bits, base: whole.base, begin: part.base, size, mapper: None });
            }
            self.list.push(Entry { bits, base: member.var_ptr_ptr.unwrap_or(whole.base), ..part });
        }
        Ok(())
    }

    /// The pieces of a record before, between and after these members.
    fn add_gaps<'m>(&mut self, record: Entry, members: impl Iterator<Item = &'m Map>, end: Value) {
        let mut begin = record.begin;
        for member in members {
            self.list.push(Entry { begin, size: emit::distance(self.rw, begin, member.base()), ..record });
            let ty = if member.var_ptr_ptr.is_some() { pointer() } else { member.var_type };
            begin = emit::step(self.rw, member.base(), ty, 1);
        }
        self.list.push(Entry { begin, size: emit::distance(self.rw, begin, end), ..record });
    }

    /// The indices of the members that lie in no other, by their place in the record.
    fn outermost(&self, map: &Map) -> Result<Vec<usize>, Diagnostic> {
        let mut paths: Vec<(Vec<i64>, usize)> = map.paths.iter().filter_map(|path| path.as_ints()).zip(0..).collect();
        if paths.len() != map.members.len() {
            return Err(self.refuse(map, "'members' that 'members_index' does not place"));
        }
        paths.order();
        paths.dedup_by(|inner, outer| inner.0.starts_with(&outer.0));
        Ok(paths.into_iter().map(|path| path.1).collect())
    }

    /// The entry of a map by itself.
    fn entry(&mut self, map: &Map, role: Role) -> Result<Entry, Diagnostic> {
        if !is_pointer(self.rw.ty(map.base())) || !is_loadable(map.var_type) {
            return Err(self.refuse(map, "types that are not lowered to the LLVM dialect"));
        }
        let mut mapper = map.mapper;
        let mut bits = self.bits(map)?;
        let data = map.var_ptr_ptr.map_or(map.var_ptr, |address| emit::load(self.rw, address, pointer()));
        let (mut base, (mut begin, mut size)) = (map.base(), self.section(map, data)?);
        if matches!(role, Role::DeviceAddress) {
            size = emit::size_of(self.rw, map.var_type);
            if !map.has(MapFlags::ALWAYS) && !map.has(MapFlags::IS_DEVICE_PTR) {
                (bits, mapper) = (LITERAL, None);
            }
        }
        if map.var_ptr_ptr.is_some() {
            let (is_null, nothing) = (emit::compare_with_zero(self.rw, IntPredicate::Eq, data), emit::long(self.rw, 0));
            (bits, size) = (bits | POINTER_AND_OBJECT, emit::select(self.rw, is_null, nothing, size));
        } else if map.by_copy && matches!(role, Role::Mapped | Role::DeviceAddress) {
            base = self.bits_of_value(map);
            (bits, begin) = (bits | LITERAL, base);
        } else if map.may_be_absent {
            let nothing = emit::long(self.rw, 0);
            size = select_if_present(self.rw, data, size, nothing);
        }
        Ok(Entry { bits, base, begin, size, mapper })
    }

    fn bits(&self, map: &Map) -> Result<i64, Diagnostic> {
        if map.flags == MapFlags::IS_DEVICE_PTR {
            return Ok(LITERAL);
        }
        map.flags.iter_names().try_fold(0, |bits, (name, flag)| match MODIFIERS.iter().find(|it| it.0 == flag) {
            Some(modifier) => Ok(bits | modifier.1),
            None => Err(self.refuse(map, &format!("the modifier '{}'", name.to_ascii_lowercase()))),
        })
    }

    /// A by-copy value in the bits of a pointer. The kernel stores them, and finds the value at that address.
    fn bits_of_value(&mut self, map: &Map) -> Value {
        let (slot, null) = (emit::alloca(self.rw, pointer(), 0), emit::zero(self.rw, pointer()));
        emit::store(self.rw, null, slot);
        let mut source = map.var_ptr;
        if map.may_be_absent {
            source = emit::cast_pointer(self.rw, source, pointer());
            source = select_if_present(self.rw, source, source, slot);
        }
        let value = emit::load(self.rw, source, map.value_type(self.rw).unwrap_or(map.var_type));
        emit::store(self.rw, value, slot);
        emit::load(self.rw, slot, pointer())
    }

    /// The first mapped element of the data, and the size in bytes.
    fn section(&mut self, map: &Map, data: Value) -> Result<(Value, Value), Diagnostic> {
        if map.bounds.is_empty() {
            // An `f80` is padded only in arrays.
            let size = if map.var_type.width() == Some(80) {
                emit::long(self.rw, 10)
            } else {
                emit::size_of(self.rw, map.var_type)
            };
            return Ok((data, size));
        }
        let dimensions: Vec<Dimension> =
            map.bounds.iter().map(|&bounds| self.dimension(map, bounds)).collect::<Result<_, _>>()?;
        let levels: Vec<Type> = successors(Some(map.var_type), |&ty| Some(as_array(ty)?.1)).collect();
        let element = levels[levels.len() - 1];
        let size = emit::size_of(self.rw, element);
        let size = dimensions.iter().fold(size, |size, dimension| emit::mul(self.rw, size, dimension.count));
        if levels.len() > dimensions.len() {
            let indices: Vec<Value> =
                once(emit::long(self.rw, 0)).chain(dimensions.iter().rev().map(|it| it.lower)).collect();
            return Ok((emit::index(self.rw, data, map.var_type, &indices), size));
        }
        let mut offset = dimensions[dimensions.len() - 1].lower;
        for dimension in dimensions.iter().rev().skip(1) {
            let extent = dimension.extent.ok_or_else(|| self.refuse(map, "'bounds' that lack an inner extent"))?;
            let rows = emit::mul(self.rw, offset, extent);
            offset = emit::add(self.rw, rows, dimension.lower);
        }
        Ok((emit::index(self.rw, data, element, &[offset]), size))
    }

    fn dimension(&mut self, map: &Map, bounds: Value) -> Result<Dimension, Diagnostic> {
        let op = omp::MapBounds::defining(self.rw, bounds);
        let op = op.ok_or_else(|| self.refuse(map, "'bounds' that no 'omp.map.bounds' defines"))?;
        let parts = [op.lower_bound, op.upper_bound, op.extent];
        let [lower, upper, extent] = parts.map(|part| part.map(|value| emit::resize(self.rw, value, 64)));
        let lower = lower.unwrap_or_else(|| emit::long(self.rw, 0));
        let count = upper.map(|upper| {
            let span = emit::sub(self.rw, upper, lower);
            emit::add(self.rw, span, 1)
        });
        let count = count.or(extent).ok_or_else(|| self.refuse(map, "'bounds' without an end"))?;
        Ok(Dimension { lower, count, extent })
    }

    fn refuse(&self, map: &Map, cause: &str) -> Diagnostic {
        map.refuse(self.rw.op(self.user), cause)
    }
}

/// One `omp.map.bounds`, in `i64`.
struct Dimension {
    lower: Value,
    count: Value,
    /// Of the whole array.
    extent: Option<Value>,
}
