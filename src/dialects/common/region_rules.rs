//! What enters a region, and what leaves it, must agree in number and type.

use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::{OpRef, Value};

/// A loop's initial values, its body's arguments after the first, what it yields and its results all match.
pub fn carried_values(op: OpRef, inits: &[Value]) -> Verdict {
    let carried = op.body_arguments().get(1..).unwrap_or_default();
    let yielded = op.last_in(0).map_or(&[][..], OpRef::operands);
    for (names, a, b) in [
        ("inits and region iter_args", inits, carried),
        ("region iter_args and yielded values", carried, yielded),
        ("loop results and region iter_args", op.results(), carried),
    ] {
        ensure!(op, a.len() == b.len(), "different number of {names}: {} != {}", a.len(), b.len());
    }
    for (first, a, second, b) in [
        ("init", inits, "region iter_arg", carried),
        ("region iter_arg", carried, "yielded value", yielded),
        ("region iter_arg", carried, "loop result", op.results()),
    ] {
        for (at, (a, b)) in op.ir.types(a).zip(op.ir.types(b)).enumerate() {
            ensure!(op, a == b, "{at}-th {first} and {at}-th {second} have different type: '{a}' != '{b}'");
        }
    }
    Ok(())
}

/// Every terminator that leaves the op passes its results.
pub fn yields_results(op: OpRef) -> Verdict {
    let blocks = op.regions().iter().flat_map(|&region| op.ir.blocks(region));
    let mut exits = blocks.filter_map(|&block| op.ir.last_op(block)).filter(|it| it.def().tag("return_like").is_some());
    exits.try_for_each(|exit| edge(op, (exit, exit.operands()), ("parent", op.results())))
}

/// The values that `from`, which is `op` or one of its terminators, passes match those that receive them.
pub fn edge(op: OpRef, (from, passed): (OpRef, &[Value]), (to, received): (&str, &[Value])) -> Verdict {
    let (has, needs) = (passed.len(), received.len());
    let fault = match op.ir.types(passed).zip(op.ir.types(received)).enumerate().find(|(_, (a, b))| a != b) {
        _ if has != needs => {
            format!("region branch point has {has} operands, but region successor needs {needs} inputs")
        }
        Some((at, (a, b))) => {
            format!("successor operand type #{at} '{a}' should match successor input type #{at} '{b}'")
        }
        None => return Ok(()),
    };
    let source = if from == op { "parent".into() } else { format!("Operation {}", from.name()) };
    let error = op.error(format!("along control flow edge from {source} to {to}: {fault}"));
    Err(error.with_note(from.location(), "region branch point"))
}
