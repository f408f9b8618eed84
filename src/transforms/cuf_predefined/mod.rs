//! `cuf-predefined-var-to-gpu`: turns reads of `threadIdx`, `blockIdx`, `gridDim` and `blockDim` into register reads.
//!
//! Invariant: a function is walked a fixed number of times, however many variables and kernels it has.

mod survey;

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use self::survey::{Survey, Use, UseKind};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types::holding;
use crate::ir::{Build, Cursor, Ir, Op, Value, ValueMap};
use crate::pass::{Pass, PassContext, PassInfo};

pub struct PredefinedVarToGpu;

impl Pass for PredefinedVarToGpu {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "cuf-predefined-var-to-gpu",
            title: "CUFPredefinedVarToGPU",
            summary: "Read CUDA Fortran's threadIdx, blockIdx, gridDim and blockDim from registers",
            anchor: Some("func.func"),
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, function: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let survey = Survey::of(ir.op(function));
        if survey.owners.is_empty() {
            context.mark_unchanged();
        } else {
            rewrite(ir, function, &survey);
        }
        Ok(())
    }
}

struct Variable {
    name: &'static str,
    register: &'static str,
    /// Fortran counts from 1, and the registers from 0.
    is_index: bool,
}

/// In the order that their registers are read.
const VARIABLES: [Variable; 4] = [
    Variable { name: "threadidx", register: "tid", is_index: true },
    Variable { name: "blockidx", register: "ctaid", is_index: true },
    Variable { name: "griddim", register: "nctaid", is_index: false },
    Variable { name: "blockdim", register: "ntid", is_index: false },
];

/// For each variable, the ops that read its x, y and z.
static REGISTER_READS: LazyLock<[[Build; 3]; 4]> = LazyLock::new(|| {
    let read = |register, axis| Build::new(&format!("nvvm.read.ptx.sreg.{register}.{axis}")).result(Type::int(32));
    VARIABLES.map(|variable| ["x", "y", "z"].map(|axis| read(variable.register, axis)))
});

/// The values of the variables in one region, and the place just after them.
struct Reads {
    fields: [[Value; 3]; 4],
    after: Cursor,
}

fn rewrite(ir: &mut Ir, function: Op, survey: &Survey) {
    let reads: Vec<Reads> = survey.owners.iter().map(|&owner| read_registers(ir, owner)).collect();
    use_private_copies(ir, &survey.uses, &reads);
    let loaded = use_registers(ir, &survey.uses, &reads);
    for region in ir.op(function).regions().to_vec() {
        ir.replace_uses(region, &loaded);
    }
    erase_declares(ir, function, &survey.spent);
}

fn read_registers(ir: &mut Ir, owner: Op) -> Reads {
    let entry = ir.op(owner).body().expect("an owner holds a declare or a use");
    let cursor = Cursor::at_start(ir, entry, ir.op(owner).location());
    let word = Type::int(32);
    let one = cursor.value(ir, Build::new("arith.constant").attr("value", Attr::i32(1)).result(word));
    let sum = Build::new("arith.addi").operand("rhs", one).result(word);
    let fields = std::array::from_fn(|variable| {
        REGISTER_READS[variable].each_ref().map(|read| {
            let read = cursor.value(ir, read.clone());
            match VARIABLES[variable].is_index {
                true => cursor.value(ir, sum.clone().operand("lhs", read)),
                false => read,
            }
        })
    });
    Reads { fields, after: cursor }
}

/// Gives each use that needs an address one of a copy, which all such uses of a variable in a region share.
fn use_private_copies(ir: &mut Ir, uses: &[Use], reads: &[Reads]) {
    let mut copies = FxHashMap::default();
    for variable in 0..VARIABLES.len() {
        for found in uses.iter().filter(|found| found.variable == variable && found.needs_memory()) {
            let Reads { fields, after } = reads[found.owner];
            let copy = *copies.entry((found.owner, variable, found.record)).or_insert_with(|| {
                let alloca = Build::new("fir.alloca").attr("in_type", Attr::of_type(found.record));
                let copy = after.value(ir, alloca.result(holding("fir.ref", found.record)));
                store_fields(ir, after, fields[variable], copy);
                copy
            });
            ir.operands_mut(found.user)[found.operand] = copy;
        }
    }
}

fn store_fields(ir: &mut Ir, cursor: Cursor, fields: [Value; 3], record: Value) {
    for (axis, value) in (0..).zip(fields) {
        let coordinate = (Build::new("fir.coordinate_of").operand("ref", record))
            .attr("baseType", Attr::of_type(ir.ty(record)))
            .attr("field_indices", Attr::dense_array(32, [axis]));
        let address = cursor.value(ir, coordinate.result(holding("fir.ref", Type::int(32))));
        cursor.build(ir, Build::new("fir.store").operand("value", value).operand("memref", address));
    }
}

/// Erases the loads of fields and the copies of whole records. Gives what stands for each load's result.
fn use_registers(ir: &mut Ir, uses: &[Use], reads: &[Reads]) -> ValueMap {
    let mut loaded = ValueMap::default();
    for found in uses {
        let fields = reads[found.owner].fields[found.variable];
        match &found.kind {
            UseKind::Field { axis, loads, escapes } => {
                for &load in loads {
                    loaded.extend(ir.op(load).results().iter().map(|&result| (result, fields[*axis])));
                    ir.detach(load);
                }
                if !escapes {
                    ir.detach(found.user);
                }
            }
            UseKind::CopySource => {
                let Some(destination) = ir.op(found.user).value("destination") else { continue };
                store_fields(ir, Cursor::before(ir, found.user), fields, destination);
                ir.detach(found.user);
            }
            UseKind::Other => {}
        }
    }
    loaded
}

/// Erases the declares, and then each `fir.address_of` that only they used.
fn erase_declares(ir: &mut Ir, function: Op, declares: &[Op]) {
    let mut unused: FxHashSet<Value> = declares.iter().filter_map(|&declare| ir.op(declare).value("memref")).collect();
    declares.iter().for_each(|&declare| ir.detach(declare));
    for operand in ir.op(function).descendants().flat_map(|op| op.operands()) {
        unused.remove(operand);
    }
    for value in unused {
        if let Some(address) = ir.defining_op(value).filter(|op| op.is("fir.address_of")) {
            ir.detach(address.id());
        }
    }
}
