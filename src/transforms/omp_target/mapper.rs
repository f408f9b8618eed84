//! `omp.declare_mapper` as a function that the runtime calls to learn the parts of some records.

use std::collections::hash_map::Entry::Vacant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::debug_info::without_scope;
use super::entries::{DELETE, Entries, FROM, IMPLICIT, MEMBER_OF_SHIFT, PARAMETER, POINTER_AND_OBJECT, TO};
use super::function::{Draft, Level, internal_function};
use super::map::{Map, erase_with_maps, members_of};
use super::mode::Mode;
use super::naming::suffixed;
use super::target::{Role, needs_llvm};
use super::unit::Unit;
use crate::data::{Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, IntPredicate};
use crate::dialects::llvm::types::{is_loadable, pointer};
use crate::dialects::omp::ops::{self as omp, DeclareMapper};
use crate::ir::{Ir, Op, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;

#[derive(Default)]
pub struct Mappers {
    /// For each mapper, whether an `omp.target` is the first to need it. Only then does LLVM mark its entries as
    /// parameters; the runtime ignores the mark there.
    first_for_target: FxHashMap<Op, bool>,
    requested: FxHashSet<Op>,
    /// Those that are requested and not yet defined. Mappers may name each other in a circle.
    pending: Vec<DeclareMapper>,
}

impl Mappers {
    pub fn new(ir: &Ir, unit: &Unit) -> Self {
        let mut mappers = Self::default();
        if unit.mode != Mode::Offload {
            return mappers;
        }
        let functions = ir.op(unit.module).children().filter(|&op| llvm::Func::is(op));
        for user in functions.flat_map(OpRef::descendants).filter(|&op| omp::MapUser::is(op)) {
            let mut users = vec![user];
            while let Some(next) = users.pop() {
                let maps = omp::MapUser::of(next).into_iter().flat_map(|next| next.map_vars);
                let names = maps.filter_map(|map| omp::MapInfo::defining(ir, map)?.mapper_id);
                for mapper in names.filter_map(|name| unit.symbols.get(name)) {
                    if let Vacant(unseen) = mappers.first_for_target.entry(mapper) {
                        unseen.insert(omp::Target::is(user));
                        users.extend(ir.op(mapper).children().last());
                    }
                }
            }
        }
        mappers
    }

    /// The name of a mapper's function, which is defined with all that it calls.
    pub fn function(&mut self, rw: &mut Rewriter, unit: &mut Unit, symbol: Name) -> Result<Name, Diagnostic> {
        let name = self.request(rw, unit, symbol);
        while let Some(mapper) = self.pending.pop() {
            self.define_for_record(rw, unit, &mapper)?;
            define_for_range(rw, unit, &mapper)?;
        }
        Ok(name)
    }

    fn request(&mut self, ir: &Ir, unit: &Unit, symbol: Name) -> Name {
        let mapper: DeclareMapper = unit.lookup(ir, symbol).expect("the verifier found the mapper");
        if self.requested.insert(mapper.id) {
            self.pending.push(mapper);
        }
        suffixed(symbol, RANGE)
    }

    /// (handle, record, map type, name): runs the mapper's region. Its stack slots are freed after each record.
    fn define_for_record(
        &mut self,
        rw: &mut Rewriter,
        unit: &mut Unit,
        mapper: &DeclareMapper,
    ) -> Result<(), Diagnostic> {
        let draft = Draft::begin(rw, without_scope(rw.op(mapper.id).location()));
        let [handle, record, incoming, name] =
            [pointer(), pointer(), Type::int(64), pointer()].map(|ty| draft.parameter(rw, ty));
        let info = copy_region(rw, mapper.id, record)?;
        let maps = Map::read_all(rw.op(info), rw.op(info).operands())?;
        let members = members_of(&maps);
        let parameter = if self.first_for_target.get(&mapper.id) == Some(&false) { 0 } else { PARAMETER };

        let mut entries = Entries { rw, user: info, list: Vec::new() };
        for map in maps.iter().filter(|map| !members.contains(&map.op)) {
            map.check_fits_pointer(entries.rw.op(info))?;
            entries.add(map, Role::Mapped, parameter)?;
        }
        let entries = entries.list;
        let pushed = unit.call_runtime_for(rw, "__tgt_mapper_num_components", &[handle], Type::int(64))?;
        let member_of = emit::shl(rw, pushed, MEMBER_OF_SHIFT);
        let kept = emit::or(rw, incoming, !(TO | FROM));
        for entry in entries {
            let bits = emit::add(rw, member_of, entry.bits);
            let arguments = [handle, entry.base, entry.begin, entry.size, emit::and(rw, bits, kept), name];
            match entry.mapper {
                Some(inner) => Level::Llvm.call(rw, self.request(rw, unit, inner), &arguments),
                None => push(rw, unit, arguments)?,
            }
        }
        Level::Llvm.exit(rw);
        erase_with_maps(rw, info);
        draft.define(rw, unit, suffixed(mapper.sym_name, RECORD), internal_function())?;
        Ok(())
    }
}

const RANGE: &str = ".mapper";
const RECORD: &str = ".mapper.record";

/// Copies a mapper's ops to the cursor, and gives the copy of its `omp.declare_mapper.info`.
fn copy_region(rw: &mut Rewriter, mapper: Op, record: Value) -> Result<Op, Diagnostic> {
    let op = rw.op(mapper);
    let (Some(block), &[argument]) = (op.body(), op.body_arguments()) else {
        return Err(op.error("must take one record to be offloaded"));
    };
    if rw.ty(argument) != pointer() {
        return Err(needs_llvm(op, Mode::Offload));
    }
    let mut values = ValueMap::from_iter([(argument, record)]);
    let copies: Vec<Op> = rw.op_ids(block).into_iter().map(|original| rw.clone_here(original, &mut values)).collect();
    Ok(*copies.last().expect("a mapper ends in its maps"))
}

/// (handle, base, begin, size, map type, name): maps each record in a range, and the range as a whole.
fn define_for_range(rw: &mut Rewriter, unit: &mut Unit, mapper: &DeclareMapper) -> Result<(), Diagnostic> {
    let (op, record, long) = (rw.op(mapper.id), mapper.ty, Type::int(64));
    if !is_loadable(record) {
        return Err(needs_llvm(op, Mode::Offload));
    }
    let [function, for_record] = [RANGE, RECORD].map(|suffix| suffixed(mapper.sym_name, suffix));
    let draft = Draft::begin(rw, without_scope(op.location()));
    let [handle, base, begin, size, incoming, name] =
        [pointer(), pointer(), pointer(), long, long, pointer()].map(|ty| draft.parameter(rw, ty));

    let (record_size, one) = (emit::size_of(rw, record), emit::long(rw, 1));
    let is_sized = emit::compare_with_zero(rw, IntPredicate::Ne, record_size);
    let divisor = emit::select(rw, is_sized, record_size, one);
    let count = emit::udiv(rw, size, divisor);
    let undirected = emit::and(rw, incoming, !(TO | FROM));
    let whole = [handle, base, begin, emit::mul(rw, count, record_size), emit::or(rw, undirected, IMPLICIT), name];

    let (is_array, is_section) =
        (emit::compare(rw, IntPredicate::Sgt, count, one), emit::compare(rw, IntPredicate::Ne, base, begin));
    let is_pointee = test_bit(rw, IntPredicate::Ne, incoming, POINTER_AND_OBJECT);
    let is_pointee = emit::and(rw, is_pointee, is_section);
    let (needs_room, stays) = (emit::or(rw, is_array, is_pointee), test_bit(rw, IntPredicate::Eq, incoming, DELETE));
    push_if(rw, unit, [needs_room, stays], whole)?;
    repeat(rw, count, |rw, index| {
        let address = emit::index(rw, begin, record, &[index]);
        emit::call(rw, for_record, &[handle, address, incoming, name], None);
    });
    let goes = test_bit(rw, IntPredicate::Ne, incoming, DELETE);
    push_if(rw, unit, [is_array, goes], whole)?;
    Level::Llvm.exit(rw);
    draft.define(rw, unit, function, internal_function()).map(drop)
}

fn test_bit(rw: &mut Rewriter, predicate: IntPredicate, bits: Value, bit: i64) -> Value {
    let masked = emit::and(rw, bits, bit);
    emit::compare_with_zero(rw, predicate, masked)
}

fn push(rw: &mut Rewriter, unit: &mut Unit, arguments: [Value; 6]) -> Result<(), Diagnostic> {
    unit.call_runtime(rw, "__tgt_push_mapper_component", &arguments, None).map(drop)
}

fn push_if(rw: &mut Rewriter, unit: &mut Unit, both: [Value; 2], arguments: [Value; 6]) -> Result<(), Diagnostic> {
    let (condition, after) = (emit::and(rw, both[0], both[1]), rw.new_block());
    emit::continue_if(rw, condition, after);
    push(rw, unit, arguments)?;
    emit::branch(rw, after, &[]);
    rw.enter(after);
    Ok(())
}

/// Emits a loop from 0 to below `count`.
fn repeat(rw: &mut Rewriter, count: Value, body: impl FnOnce(&mut Rewriter, Value)) {
    let (test, after, zero) = (rw.new_block(), rw.new_block(), emit::long(rw, 0));
    let index = rw.add_argument(test, Type::int(64), rw.location());
    emit::branch(rw, test, &[zero]);
    rw.enter(test);
    let has_more = emit::compare(rw, IntPredicate::Slt, index, count);
    emit::continue_if(rw, has_more, after);
    body(rw, index);
    let next = emit::add(rw, index, 1);
    emit::branch(rw, test, &[next]);
    rw.enter(after);
}
