//! From maps to launch entries: what libomptarget is told to copy.

use std::iter::{once, successors};

use rustc_hash::FxHashSet;

use super::emit::{Emit, pointer};
use super::map::Map;
use super::memory::select_if_present;
use super::target::Role;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{as_array, is_loadable, is_pointer};
use crate::ir::{Op, Value};

pub const TO: i64 = 0x1;
pub const FROM: i64 = 0x2;
pub const DELETE: i64 = 0x8;
pub const POINTER_AND_OBJECT: i64 = 0x10;
pub const PARAMETER: i64 = 0x20;
const LITERAL: i64 = 0x100;
pub const IMPLICIT: i64 = 0x200;
/// Above this bit is the position, from 1, of the entry that one is a member of.
pub const MEMBER_OF_SHIFT: i64 = 48;

#[derive(Clone, Copy)]
pub struct Entry {
    pub bits: i64,
    pub base: Value,
    pub begin: Value,
    pub size: Value,
    /// The symbol of an `omp.declare_mapper`.
    pub mapper: Option<Attr>,
}

/// Emits the code that computes entries, and collects them.
pub struct Entries<'a, 'ir> {
    pub emit: &'a mut Emit<'ir>,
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
            whole.base = variable.reference.map_or(whole.base, |reference| reference.address(self.emit));
        }
        let op = self.emit.ir.op(map.op);
        let is_partial = op.attr("partial_map").and_then(Attr::as_bool) == Some(true);
        let members = &map.members;
        let listed: FxHashSet<&Value> = op.values("members").iter().collect();
        let mut nested = members.iter().flat_map(|member| op.ir.op(member.op).values("members"));
        if !nested.all(|inner| listed.contains(inner)) {
            return Err(self.refuse(map, "a member whose own 'members' it does not list"));
        }
        match &members[..] {
            [] => self.list.push(Entry { bits: whole.bits | parameter | indirect, ..whole }),
            [only] if is_partial => {
                let member = self.entry(only, Role::Member)?;
                self.list.push(Entry { bits: member.bits | parameter | indirect, base: whole.base, ..member });
            }
            _ => self.add_record(map, whole, members, is_partial, parameter | indirect)?,
        }
        Ok(())
    }

    /// A head that makes room for the record, then its pieces as members of that.
    fn add_record(
        &mut self,
        map: &Map,
        whole: Entry,
        members: &[Map],
        is_partial: bool,
        head_bits: i64,
    ) -> Result<(), Diagnostic> {
        let position = u16::try_from(self.list.len() + 1).map_err(|_| self.refuse(map, "so many entries before it"))?;
        let member_of = i64::from(position) << MEMBER_OF_SHIFT;
        let parts: Vec<Entry> =
            members.iter().map(|member| self.entry(member, Role::Member)).collect::<Result<_, _>>()?;
        let outermost = self.outermost(map, members)?;
        let (begin, end) = match (outermost.first(), outermost.last()) {
            (Some(&first), Some(&last)) if is_partial => {
                (parts[first].begin, self.emit.step(parts[last].begin, members[last].var_type, 1))
            }
            _ => (whole.begin, self.emit.step(whole.begin, map.var_type, 1)),
        };
        // A mapper learns the directions from the head.
        let bits = head_bits | if whole.mapper.is_some() { whole.bits } else { 0 };
        let (size, mapper) = (self.emit.distance(begin, end), whole.mapper.filter(|_| !is_partial));
        self.list.push(Entry { bits, base: whole.base, begin, size, mapper });

        let piece = Entry { bits: whole.bits | member_of, mapper: None, ..whole };
        if !is_partial && map.has("close") {
            self.list.push(piece);
        } else if !is_partial {
            self.add_gaps(piece, outermost.iter().map(|&index| &members[index]), end);
        }
        for (member, part) in members.iter().zip(parts) {
            let bits = part.bits | member_of;
            if member.var_ptr_ptr.is_some() {
                let (bits, size) = (bits & !POINTER_AND_OBJECT, self.emit.size_of(pointer()));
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
            self.list.push(Entry { begin, size: self.emit.distance(begin, member.base()), ..record });
            let ty = if member.var_ptr_ptr.is_some() { pointer() } else { member.var_type };
            begin = self.emit.step(member.base(), ty, 1);
        }
        self.list.push(Entry { begin, size: self.emit.distance(begin, end), ..record });
    }

    /// The indices of the members that lie in no other, by their place in the record.
    fn outermost(&self, map: &Map, members: &[Map]) -> Result<Vec<usize>, Diagnostic> {
        let paths = self.emit.ir.op(map.op).attr("members_index").and_then(Attr::as_array).unwrap_or_default();
        let mut paths: Vec<(Vec<i64>, usize)> = paths.iter().filter_map(|path| path.as_ints()).zip(0..).collect();
        if paths.len() != members.len() {
            return Err(self.refuse(map, "'members' that 'members_index' does not place"));
        }
        paths.sort();
        paths.dedup_by(|inner, outer| inner.0.starts_with(&outer.0));
        Ok(paths.into_iter().map(|path| path.1).collect())
    }

    /// The entry of a map by itself.
    fn entry(&mut self, map: &Map, role: Role) -> Result<Entry, Diagnostic> {
        if !is_pointer(self.emit.ir.ty(map.base())) || !is_loadable(map.var_type) {
            return Err(self.refuse(map, "types that are not lowered to the LLVM dialect"));
        }
        let mut mapper = map.mapper;
        let mut bits = self.bits(map)?;
        let data = map.var_ptr_ptr.map_or(map.var_ptr, |address| self.emit.load(address, pointer()));
        let (mut base, (mut begin, mut size)) = (map.base(), self.section(map, data)?);
        if matches!(role, Role::DeviceAddress) {
            size = self.emit.size_of(map.var_type);
            if !map.has("always") && !map.has("is_device_ptr") {
                (bits, mapper) = (LITERAL, None);
            }
        }
        if map.var_ptr_ptr.is_some() {
            let (is_null, nothing) = (self.emit.compare_with_zero("eq", data), self.emit.long(0));
            (bits, size) = (bits | POINTER_AND_OBJECT, self.emit.select(is_null, nothing, size));
        } else if map.by_copy && matches!(role, Role::Mapped | Role::DeviceAddress) {
            base = self.bits_of_value(map);
            (bits, begin) = (bits | LITERAL, base);
        } else if map.may_be_absent {
            let nothing = self.emit.long(0);
            size = select_if_present(self.emit, data, size, nothing);
        }
        Ok(Entry { bits, base, begin, size, mapper })
    }

    fn bits(&self, map: &Map) -> Result<i64, Diagnostic> {
        let bit = |&flag: &&str| match flag {
            "none" | "storage" => Ok(0),
            "is_device_ptr" => Ok(if map.flags.len() == 1 { LITERAL } else { 0 }),
            "to" => Ok(TO),
            "from" => Ok(FROM),
            "always" => Ok(0x4),
            "del" => Ok(DELETE),
            "return_param" => Ok(0x40),
            "priv" => Ok(0x80),
            "literal" => Ok(LITERAL),
            "implicit" => Ok(IMPLICIT),
            "close" => Ok(0x400),
            "present" => Ok(0x1000),
            "ompx_hold" => Ok(0x2000),
            "attach" => Ok(0x4000),
            _ => Err(self.refuse(map, &format!("the modifier '{flag}'"))),
        };
        map.flags.iter().try_fold(0, |bits, flag| Ok(bits | bit(flag)?))
    }

    /// A by-copy value in the bits of a pointer. The kernel stores them, and finds the value at that address.
    fn bits_of_value(&mut self, map: &Map) -> Value {
        let (slot, null) = (self.emit.alloca(pointer(), 0), self.emit.zero(pointer()));
        self.emit.store(null, slot);
        let mut source = map.var_ptr;
        if map.may_be_absent {
            source = self.emit.cast_pointer(source, pointer());
            source = select_if_present(self.emit, source, source, slot);
        }
        let value = self.emit.load(source, map.value_type(self.emit.ir).unwrap_or(map.var_type));
        self.emit.store(value, slot);
        self.emit.load(slot, pointer())
    }

    /// The first mapped element of the data, and the size in bytes.
    fn section(&mut self, map: &Map, data: Value) -> Result<(Value, Value), Diagnostic> {
        if map.bounds.is_empty() {
            // An `f80` is padded only in arrays.
            let size =
                if map.var_type.width() == Some(80) { self.emit.long(10) } else { self.emit.size_of(map.var_type) };
            return Ok((data, size));
        }
        let dimensions: Vec<Dimension> =
            map.bounds.iter().map(|&bounds| self.dimension(map, bounds)).collect::<Result<_, _>>()?;
        let levels: Vec<Type> = successors(Some(map.var_type), |&ty| Some(as_array(ty)?.1)).collect();
        let element = levels[levels.len() - 1];
        let size = self.emit.size_of(element);
        let size = dimensions.iter().fold(size, |size, dimension| self.emit.binary("llvm.mul", size, dimension.count));
        if levels.len() > dimensions.len() {
            let indices: Vec<Value> =
                once(self.emit.long(0)).chain(dimensions.iter().rev().map(|it| it.lower)).collect();
            return Ok((self.emit.index(data, map.var_type, &indices), size));
        }
        let mut offset = dimensions[dimensions.len() - 1].lower;
        for dimension in dimensions.iter().rev().skip(1) {
            let extent = dimension.extent.ok_or_else(|| self.refuse(map, "'bounds' that lack an inner extent"))?;
            let rows = self.emit.binary("llvm.mul", offset, extent);
            offset = self.emit.binary("llvm.add", rows, dimension.lower);
        }
        Ok((self.emit.index(data, element, &[offset]), size))
    }

    fn dimension(&mut self, map: &Map, bounds: Value) -> Result<Dimension, Diagnostic> {
        let op = self.emit.ir.defining_op(bounds).filter(|op| op.is("omp.map.bounds"));
        let op = op.ok_or_else(|| self.refuse(map, "'bounds' that no 'omp.map.bounds' defines"))?;
        let parts = ["lower_bound", "upper_bound", "extent"].map(|name| op.value(name));
        let [lower, upper, extent] = parts.map(|part| part.map(|value| self.emit.resize(value, 64)));
        let lower = lower.unwrap_or_else(|| self.emit.long(0));
        let count = upper.map(|upper| {
            let span = self.emit.binary("llvm.sub", upper, lower);
            self.emit.binary_with("llvm.add", span, 1)
        });
        let count = count.or(extent).ok_or_else(|| self.refuse(map, "'bounds' without an end"))?;
        Ok(Dimension { lower, count, extent })
    }

    fn refuse(&self, map: &Map, cause: &str) -> Diagnostic {
        map.refuse(self.emit.ir.op(self.user), cause)
    }
}

/// One `omp.map.bounds`, in `i64`.
struct Dimension {
    lower: Value,
    count: Value,
    /// Of the whole array.
    extent: Option<Value>,
}
