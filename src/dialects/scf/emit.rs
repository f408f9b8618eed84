//! Builders of loops and conditionals. Those that take a `Body` fill the regions before the op stands anywhere, and leave
//! the cursor after it. Those named `enter_...` leave the cursor in the body of an op without results.

use super::ops::{For, If, Parallel, Reduce, Yield};
use crate::data::Type;
use crate::ir::typed::Values;
use crate::ir::{Build, Region, Value};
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

/// Gives the induction variable.
pub fn enter_for(rw: &mut Rewriter, [lower, upper, step]: [Value; 3]) -> Value {
    let region = rw.new_region();
    rw.build(For::new().lower_bound(lower).upper_bound(upper).step(step).region(region));
    enter(rw, region, &[rw.ty(lower)], Yield::new().into())[0]
}

/// Gives the induction variables.
pub fn enter_parallel(rw: &mut Rewriter, [lower, upper, step]: [&[Value]; 3]) -> Values {
    let region = rw.new_region();
    rw.build(Parallel::new().lower_bound(lower).upper_bound(upper).step(step).region(region));
    enter(rw, region, &vec![Type::index(); step.len()], Reduce::new().into())
}

pub fn enter_if(rw: &mut Rewriter, condition: Value) {
    let (then_region, else_region) = (rw.new_region(), rw.new_region());
    rw.build(If::new().condition(condition).then_region(then_region).else_region(else_region));
    enter(rw, then_region, &[], Yield::new().into());
}

fn enter(rw: &mut Rewriter, region: Region, arguments: &[Type], exit: Build) -> Values {
    let block = rw.add_block(region, arguments);
    let exit = rw.at_end(block).build(exit);
    rw.before(exit).arguments(block).into()
}
