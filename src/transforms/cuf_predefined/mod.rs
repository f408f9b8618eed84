//! `cuf-predefined-var-to-gpu`: turns reads of `threadIdx`, `blockIdx`, `gridDim` and `blockDim` into register reads.
//!
//! Invariant: a function is walked a fixed number of times, however many variables and kernels it has.

mod survey;
mod variables;

use rustc_hash::FxHashMap;

use self::survey::{Survey, Use, UseKind};
use self::variables::VARIABLES;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops as arith;
use crate::dialects::fir::ops as fir;
use crate::ir::{Cursor, Op, Value};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "cuf-predefined-var-to-gpu",
        title: "CUFPredefinedVarToGPU",
        summary: "Read CUDA Fortran's threadIdx, blockIdx, gridDim and blockDim from registers",
        anchor: Some("func.func"),
        self_contained: true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

/// The values of the variables in one region, and the place just after them.
struct Reads {
    fields: [[Value; 3]; 4],
    after: Cursor,
}

fn run(rw: &mut Rewriter, function: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
    let survey = Survey::of(rw.op(function));
    let reads: Vec<Reads> = survey.owners.iter().map(|&owner| read_registers(rw, owner)).collect();
    use_private_copies(rw, &survey.uses, &reads);
    survey.uses.iter().for_each(|found| use_registers(rw, found, reads[found.owner].fields[found.variable]));
    erase_declares(rw, &survey.spent);
    Ok(())
}

fn read_registers(rw: &mut Rewriter, owner: Op) -> Reads {
    let (entry, location) = (rw.op(owner).body().expect("an owner holds a declare or a use"), rw.op(owner).location());
    let one = arith::constant(rw.at_start(entry).located(location), Attr::i32(1));
    let fields = VARIABLES.each_ref().map(|variable| {
        (variable.registers)().map(|register| {
            let read = rw.value(register.result(Type::int(32)));
            if variable.is_index { rw.value(arith::AddI::new().lhs(read).rhs(one)) } else { read }
        })
    });
    Reads { fields, after: rw.cursor() }
}

/// Gives each use that needs an address one of a copy, which all such uses of a variable in a region share.
fn use_private_copies(rw: &mut Rewriter, uses: &[Use], reads: &[Reads]) {
    let mut copies = FxHashMap::default();
    for variable in 0..VARIABLES.len() {
        for found in uses.iter().filter(|found| found.variable == variable && found.needs_memory()) {
            let Reads { fields, after } = reads[found.owner];
            let copy = *copies.entry((found.owner, variable, found.record)).or_insert_with(|| {
                let copy = rw.at(after).value(fir::Alloca::new().in_type(found.record));
                store_fields(rw, fields[variable], copy);
                copy
            });
            rw.set_operand(found.user, found.operand, copy);
        }
    }
}

fn store_fields(rw: &mut Rewriter, fields: [Value; 3], record: Value) {
    let field = fir::Reference { element: Type::int(32), volatile: false }.make();
    for (axis, value) in (0..).zip(fields) {
        let coordinate = fir::CoordinateOf::new().base(record).base_type(rw.ty(record));
        let address = rw.value(coordinate.field_indices(Some([axis].into())).typed(field));
        rw.build(fir::Store::new().value(value).memref(address));
    }
}

/// Replaces the loads of a field, or a copy of the whole record.
fn use_registers(rw: &mut Rewriter, found: &Use, fields: [Value; 3]) {
    match &found.kind {
        UseKind::Field { axis, loads, escapes } => {
            loads.iter().for_each(|&load| rw.replace(load, &[fields[*axis]]));
            if !escapes {
                rw.erase(found.user);
            }
        }
        UseKind::CopySource => {
            let Some(copy) = fir::Copy::of(rw.op(found.user)) else { return };
            store_fields(rw.before(copy.id), fields, copy.destination);
            rw.erase(copy.id);
        }
        UseKind::Other => {}
    }
}

/// Erases the declares, and then each `fir.address_of` that only they used.
fn erase_declares(rw: &mut Rewriter, declares: &[Op]) {
    let addresses: Vec<Value> = declares.iter().filter_map(|&op| Some(fir::Declare::of(rw.op(op))?.memref)).collect();
    rw.erase_all(declares);
    for value in addresses {
        if let Some(address) = fir::AddressOf::defining(rw, value).filter(|_| !rw.is_used(value)) {
            rw.erase(address.id);
        }
    }
}
