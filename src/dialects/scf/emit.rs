//! Builders of loops and conditionals. Each fills its regions before the op stands anywhere, and leaves the cursor after it.

use super::ops::{For, If, Yield};
use crate::data::Type;
use crate::ir::typed::Values;
use crate::ir::{Region, Value};
use crate::rewrite::Rewriter;

/// Builds the ops of a block from its arguments, and gives what the block yields.
pub type Body<'a> = &'a mut dyn FnMut(&mut Rewriter, &[Value]) -> Values;

/// The body gets the induction variable, and then the values that the loop carries.
pub fn for_loop(rw: &mut Rewriter, [lower, upper, step]: [Value; 3], inits: &[Value], body: Body) -> Values {
    let arguments: Vec<Type> = std::iter::once(rw.ty(lower)).chain(rw.types(inits)).collect();
    let region = yielding_region(rw, &arguments, body);
    let new = For::new().lower_bound(lower).upper_bound(upper).step(step).init_args(inits).region(region);
    let op = rw.build(new.with_types(arguments[1..].iter().copied()));
    rw.op(op).results().into()
}

/// The results have the types of what `then` yields.
pub fn conditional(rw: &mut Rewriter, condition: Value, then: Body, otherwise: Option<Body>) -> Values {
    let mut yielded = Values::default();
    let then_region = yielding_region(rw, &[], &mut |rw, arguments| {
        yielded = then(rw, arguments);
        yielded.clone()
    });
    let else_region = match otherwise {
        Some(body) => yielding_region(rw, &[], body),
        None => rw.new_region(),
    };
    let new = If::new().condition(condition).then_region(then_region).else_region(else_region);
    let op = rw.build(new.with_types(rw.types(&yielded)));
    rw.op(op).results().into()
}

fn yielding_region(rw: &mut Rewriter, arguments: &[Type], body: Body) -> Region {
    let region = rw.new_region();
    let block = rw.add_block(region, arguments);
    rw.keeping_cursor(|rw| {
        let arguments = Values::from(rw.arguments(block));
        let values = body(rw.at_end(block), &arguments);
        rw.at_end(block).build(Yield::new().values(values));
    });
    region
}
