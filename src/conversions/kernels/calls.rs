//! `gpu-inline-calls`: inlines the functions that SPIR-V cannot have, and erases those that no kernel reaches.
//!
//! A function stays if it takes no memref, gives at most one result, which is no memref, and holds no `gpu` op.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ON_MODULE;
use super::build::inline_copy;
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::func::ops::{Call, Constant, Func};
use crate::dialects::gpu::ops::KERNEL;
use crate::ir::{Op, OpRef, components};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// Calls that each make several more can double a kernel again and again.
const MOST_COPIED_OPS: usize = 2_000_000;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-inline-calls",
        title: "GpuInlineCallsPass",
        summary: "Inline the functions of a gpu.module that use memrefs or gpu ops, or have several results",
        ..ON_MODULE
    },
    make: |_| Ok(Box::new(|rw, module, _| run(rw, module))),
};

fn run(rw: &mut Rewriter, module: Op) -> Result<(), Diagnostic> {
    let functions: Vec<Op> =
        rw.op(module).children().filter(|op| op.has_trait(Traits::FUNCTION)).map(OpRef::id).collect();
    let mut inlined: FxHashMap<Name, (Func, usize)> = FxHashMap::default();
    let (mut kept, mut copied) = (FxHashSet::default(), 0);
    for function in callees_first(rw, &functions)? {
        if let Some(pointer) = rw.op(function).descendants().find(|&op| Constant::is(op)) {
            return Err(pointer.illegal("SPIR-V has no pointers to functions"));
        }
        for call in calls_in(rw.op(function)) {
            let Some((callee, size)) = inlined.get(&call.callee) else { continue };
            copied += size;
            if copied > MOST_COPIED_OPS {
                return Err(rw.op(call.id).illegal(&format!("inlining would copy more than {MOST_COPIED_OPS} ops")));
            }
            // Its operands may be the results of an earlier call.
            let (arguments, types) = (rw.op(call.id).operands().to_vec(), Vec::from_iter(rw.types(&call.results)));
            let results = inline_copy(rw.before(call.id), callee.body, &arguments, &types);
            rw.replace(call.id, &results);
        }
        match Func::of(rw.op(function)).filter(|own| must_go(rw.op(function), own.function_type)) {
            Some(own) => _ = inlined.insert(own.sym_name, (own, rw.op(function).walk().count())),
            None => _ = kept.insert(function),
        }
    }
    rw.erase_all(&Vec::from_iter(functions.into_iter().filter(|function| !kept.contains(function))));
    Ok(())
}

fn calls_in(function: OpRef) -> Vec<Call> {
    function.descendants().filter_map(Call::of).collect()
}

/// The functions that kernels reach, each after those that it calls.
fn callees_first(rw: &Rewriter, functions: &[Op]) -> Result<Vec<Op>, Diagnostic> {
    let numbered = |(number, &function): (usize, &Op)| Some((rw.op(function).symbol_name()?, number));
    let numbers: FxHashMap<Name, usize> = functions.iter().enumerate().filter_map(numbered).collect();
    let calls: Vec<Vec<(Op, usize)>> = (functions.iter())
        .map(|&function| calls_in(rw.op(function)).into_iter())
        .map(|calls| calls.filter_map(|call| Some((call.id, *numbers.get(&call.callee)?))).collect())
        .collect();
    let kernels = (0..functions.len()).filter(|&number| KERNEL.of(rw.op(functions[number])) == Some(true));
    let cycles = components(functions.len(), kernels, |number| calls[number].iter().map(|call| call.1));
    for cycle in &cycles {
        for &(call, callee) in &calls[cycle[0]] {
            let callee = rw.op(functions[callee]);
            let name = || Attr::symbol(callee.symbol_name().expect("a function that is called has a name"));
            if callee.body().is_none() {
                return Err(rw.op(call).illegal(&format!("{} has no body, and SPIR-V links nothing in", name())));
            }
            if cycle.iter().any(|&member| functions[member] == callee.id()) {
                return Err(rw.op(call).illegal(&format!("SPIR-V has no recursion, and {} leads back here", name())));
            }
        }
    }
    Ok(cycles.into_iter().map(|cycle| functions[cycle[0]]).collect())
}

fn must_go(function: OpRef, ty: Type) -> bool {
    let (inputs, results) = ty.signature().unwrap_or_default();
    let is_plain = results.len() <= 1 && !inputs.iter().chain(results).any(|ty| ty.is_memref());
    KERNEL.of(function) != Some(true) && (!is_plain || function.descendants().any(|op| op.def().dialect == "gpu"))
}
