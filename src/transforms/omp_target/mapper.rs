//! `omp.declare_mapper` as a function that the runtime calls to learn the parts of some records.

use std::collections::hash_map::Entry::Vacant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cleanup::erase_unused_maps;
use super::debug_info::without_scope;
use super::emit::{Emit, pointer};
use super::entries::{DELETE, Entries, FROM, IMPLICIT, MEMBER_OF_SHIFT, PARAMETER, POINTER_AND_OBJECT, TO};
use super::function::{Draft, Level};
use super::map::{Map, members_in};
use super::mode::Mode;
use super::naming::suffixed;
use super::target::{Role, needs_llvm};
use super::unit::Unit;
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::is_loadable;
use crate::ir::{Ir, Op, OpRef, Value, ValueMap};

#[derive(Default)]
pub struct Mappers {
    /// For each mapper, whether an `omp.target` is the first to need it. Only then does LLVM mark its entries as
    /// parameters; the runtime ignores the mark there.
    first_for_target: FxHashMap<Op, bool>,
    requested: FxHashSet<Op>,
    /// Those that are requested and not yet defined. Mappers may name each other in a circle.
    pending: Vec<Op>,
}

impl Mappers {
    pub fn new(ir: &Ir, unit: &Unit) -> Self {
        let mut mappers = Self::default();
        if unit.mode != Mode::Offload {
            return mappers;
        }
        let functions = ir.op(unit.module).children().filter(|op| op.is("llvm.func"));
        for user in functions.flat_map(OpRef::descendants).filter(|op| op.name().starts_with("omp.target")) {
            let mut users = vec![user];
            while let Some(next) = users.pop() {
                let symbols = next.values("map_vars").iter().filter_map(|&map| ir.defining_op(map)?.attr("mapper_id"));
                for mapper in symbols.filter_map(|symbol| unit.lookup(ir, symbol)) {
                    if let Vacant(unseen) = mappers.first_for_target.entry(mapper.id()) {
                        unseen.insert(user.is("omp.target"));
                        users.extend(mapper.children().last());
                    }
                }
            }
        }
        mappers
    }

    /// The name of a mapper's function, which is defined with all that it calls.
    pub fn function(&mut self, ir: &mut Ir, unit: &mut Unit, symbol: Attr) -> Result<Name, Diagnostic> {
        let name = self.request(ir, unit, symbol);
        while let Some(mapper) = self.pending.pop() {
            self.define_for_record(ir, unit, mapper)?;
            define_for_range(ir, unit, mapper)?;
        }
        Ok(name)
    }

    fn request(&mut self, ir: &Ir, unit: &Unit, symbol: Attr) -> Name {
        let mapper = unit.lookup(ir, symbol).expect("the verifier found the mapper");
        if self.requested.insert(mapper.id()) {
            self.pending.push(mapper.id());
        }
        function_name(mapper, RANGE)
    }

    /// (handle, record, map type, name): runs the mapper's region. Its stack slots are freed after each record.
    fn define_for_record(&mut self, ir: &mut Ir, unit: &mut Unit, mapper: Op) -> Result<(), Diagnostic> {
        let draft = Draft::new(ir, without_scope(ir.op(mapper).location()));
        let [handle, record, incoming, name] =
            [pointer(), pointer(), Type::int(64), pointer()].map(|ty| draft.parameter(ir, ty));
        let info = copy_region(ir, mapper, draft, record)?;
        let (maps, members) = (Map::read_all(ir.op(info), "map_vars")?, members_in(ir.op(info)));
        let parameter = if self.first_for_target.get(&mapper) == Some(&false) { 0 } else { PARAMETER };

        let emit = &mut draft.emit(ir);
        let mut entries = Entries { emit, user: info, list: Vec::new() };
        for map in maps.iter().filter(|map| !members.contains(&map.op)) {
            map.check_fits_pointer(entries.emit.ir.op(info))?;
            entries.add(map, Role::Mapped, parameter)?;
        }
        let entries = entries.list;
        let pushed = unit.call_runtime_for(emit, "__tgt_mapper_num_components", &[handle], Type::int(64))?;
        let member_of = emit.binary_with("llvm.shl", pushed, MEMBER_OF_SHIFT);
        let kept = emit.binary_with("llvm.or", incoming, !(TO | FROM));
        for entry in entries {
            let bits = emit.binary_with("llvm.add", member_of, entry.bits);
            let arguments = [handle, entry.base, entry.begin, entry.size, emit.binary("llvm.and", bits, kept), name];
            match entry.mapper {
                Some(inner) => Level::Llvm.call(emit, self.request(emit.ir, unit, inner), &arguments),
                None => push(emit, unit, arguments)?,
            }
        }
        emit.op(Level::Llvm.exit());
        let name = function_name(ir.op(mapper), RECORD);
        let function = draft.define(ir, unit, Level::Llvm, name, Level::Llvm.internal_function())?;
        ir.detach(info);
        erase_unused_maps(ir, function, ir.op(info).operands().to_vec());
        Ok(())
    }
}

const RANGE: &str = ".mapper";
const RECORD: &str = ".mapper.record";

fn function_name(mapper: OpRef, suffix: &str) -> Name {
    suffixed(mapper.symbol_name().expect("a mapper has a name"), suffix)
}

/// Copies a mapper's ops into the draft, and gives the copy of its `omp.declare_mapper.info`.
fn copy_region(ir: &mut Ir, mapper: Op, draft: Draft, record: Value) -> Result<Op, Diagnostic> {
    let op = ir.op(mapper);
    let (Some(block), &[argument]) = (op.body(), op.body_arguments()) else {
        return Err(op.error("must take one record to be offloaded"));
    };
    if ir.ty(argument) != pointer() {
        return Err(needs_llvm(op, Mode::Offload));
    }
    let mut values = ValueMap::from_iter([(argument, record)]);
    for original in ir.op_ids(block) {
        let copy = ir.clone_op(original, &mut values);
        ir.append(draft.entry, copy);
    }
    Ok(ir.last_op(draft.entry).expect("a mapper ends in its maps").id())
}

/// (handle, base, begin, size, map type, name): maps each record in a range, and the range as a whole.
fn define_for_range(ir: &mut Ir, unit: &mut Unit, mapper: Op) -> Result<(), Diagnostic> {
    let (op, long) = (ir.op(mapper), Type::int(64));
    let record = op.attr("type").and_then(Attr::as_type).filter(|&ty| is_loadable(ty));
    let record = record.ok_or_else(|| needs_llvm(op, Mode::Offload))?;
    let (function, for_record) = (function_name(op, RANGE), function_name(op, RECORD));
    let draft = Draft::new(ir, without_scope(op.location()));
    let [handle, base, begin, size, incoming, name] =
        [pointer(), pointer(), pointer(), long, long, pointer()].map(|ty| draft.parameter(ir, ty));

    let emit = &mut draft.emit(ir);
    let (record_size, one) = (emit.size_of(record), emit.long(1));
    let is_sized = emit.compare_with_zero("ne", record_size);
    let divisor = emit.select(is_sized, record_size, one);
    let count = emit.binary("llvm.udiv", size, divisor);
    let undirected = emit.binary_with("llvm.and", incoming, !(TO | FROM));
    let whole = [
        handle,
        base,
        begin,
        emit.binary("llvm.mul", count, record_size),
        emit.binary_with("llvm.or", undirected, IMPLICIT),
        name,
    ];

    let (is_array, is_section) = (emit.compare("sgt", count, one), emit.compare("ne", base, begin));
    let is_pointee = test_bit(emit, "ne", incoming, POINTER_AND_OBJECT);
    let is_pointee = emit.binary("llvm.and", is_pointee, is_section);
    let (needs_room, stays) = (emit.binary("llvm.or", is_array, is_pointee), test_bit(emit, "eq", incoming, DELETE));
    push_if(emit, unit, [needs_room, stays], whole)?;
    repeat(emit, count, |emit, index| {
        let address = emit.index(begin, record, &[index]);
        emit.call(for_record, &[handle, address, incoming, name], None);
    });
    let goes = test_bit(emit, "ne", incoming, DELETE);
    push_if(emit, unit, [is_array, goes], whole)?;
    emit.op(Level::Llvm.exit());
    draft.define(ir, unit, Level::Llvm, function, Level::Llvm.internal_function()).map(drop)
}

fn test_bit(emit: &mut Emit, predicate: &str, bits: Value, bit: i64) -> Value {
    let masked = emit.binary_with("llvm.and", bits, bit);
    emit.compare_with_zero(predicate, masked)
}

fn push(emit: &mut Emit, unit: &mut Unit, arguments: [Value; 6]) -> Result<(), Diagnostic> {
    unit.call_runtime(emit, "__tgt_push_mapper_component", &arguments, None).map(drop)
}

fn push_if(emit: &mut Emit, unit: &mut Unit, both: [Value; 2], arguments: [Value; 6]) -> Result<(), Diagnostic> {
    let (condition, after) = (emit.binary("llvm.and", both[0], both[1]), emit.ir.new_block());
    emit.continue_if(condition, after);
    push(emit, unit, arguments)?;
    emit.branch(after, &[]);
    emit.enter(after);
    Ok(())
}

/// Emits a loop from 0 to below `count`.
fn repeat(emit: &mut Emit, count: Value, body: impl FnOnce(&mut Emit, Value)) {
    let (test, after, zero) = (emit.ir.new_block(), emit.ir.new_block(), emit.long(0));
    let index = emit.ir.add_argument(test, Type::int(64), emit.at.location);
    emit.branch(test, &[zero]);
    emit.enter(test);
    let has_more = emit.compare("slt", index, count);
    emit.continue_if(has_more, after);
    body(emit, index);
    let next = emit.binary_with("llvm.add", index, 1);
    emit.branch(test, &[next]);
    emit.enter(after);
}
