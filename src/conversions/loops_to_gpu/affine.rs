//! `convert-affine-for-to-gpu`: runs each nest of `affine.for` loops at the top of a function on blocks and threads.
//!
//! Whoever asks for it vouches that the iterations of those loops are independent.

use super::build_launch;
use crate::conversions::affine_to_scf::expressions::{Extreme, extreme};
use crate::diagnostic::Diagnostic;
use crate::dialects::affine::ops::{For, Yield};
use crate::dialects::arith::ops::{self as arith, AddI, CeilDivSI, MulI, SubI};
use crate::dialects::gpu::ops::Terminator;
use crate::ir::{Ir, Op, OpRef, Value};
use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-affine-for-to-gpu",
        title: "ConvertAffineForToGPUPass",
        summary: "Turn the outermost affine.for loops of each function into a gpu.launch",
        options: &[
            PassOption {
                name: "gpu-block-dims",
                kind: OptionKind::Integer,
                default: "1",
                summary: "How many loops run on blocks",
            },
            PassOption {
                name: "gpu-thread-dims",
                kind: OptionKind::Integer,
                default: "1",
                summary: "How many loops inside those run on threads",
            },
        ],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let processors = processors(options)?;
        Ok(Box::new(move |rw, root, _| run(rw, root, &processors)))
    },
};

type Result<T> = std::result::Result<T, Diagnostic>;

/// For each loop that is mapped, the position of its processor among a launch's sizes.
fn processors(options: &Options) -> std::result::Result<Vec<usize>, String> {
    let count = |option, kind| match options.integer(option) {
        count @ 0..=3 => Ok(count as usize),
        ..0 => Err(format!("option '{option}' cannot be negative")),
        _ => Err(format!("cannot map to more than 3 {kind} dimensions")),
    };
    Ok((0..count("gpu-block-dims", "block")?).chain(3..3 + count("gpu-thread-dims", "thread")?).collect())
}

/// Every nest that cannot be mapped is reported.
fn run(rw: &mut Rewriter, root: Op, processors: &[usize]) -> Result<()> {
    let functions = rw.op(root).walk().filter(|op| op.has_trait(Traits::FUNCTION));
    let outermost: Vec<Op> = functions.flat_map(OpRef::children).filter(|&op| For::is(op)).map(OpRef::id).collect();
    let errors = outermost
        .into_iter()
        .filter_map(|op| nest(rw, op, processors.len()).and_then(|loops| convert(rw, &loops, processors)).err());
    errors.reduce(Diagnostic::then).map_or(Ok(()), Err)
}

/// So many loops from `next` inwards, of which each holds nothing but the next.
fn nest(ir: &Ir, mut next: Op, depth: usize) -> Result<Vec<For>> {
    let mut loops: Vec<For> = Vec::new();
    while loops.len() < depth {
        let op = ir.op(next);
        let this = For::of(op).ok_or_else(|| op.plain_error("expected a nested loop"))?;
        let is_variable = |value| loops.iter().any(|outer| ir.entry_arguments(outer.region).contains(value));
        let is_rectangular = !op.operands().iter().any(is_variable);
        op.require_plain(is_rectangular, "loops with bounds depending on other mapped loops are not supported")?;
        let carried = [&ir.entry_arguments(this.region)[1..], &this.results].concat();
        loops.push(this);
        let ends_a_loop =
            |user: OpRef| Yield::is(user) && loops.iter().any(|it| user.parent_region() == Some(it.region));
        let carries_nothing = carried.into_iter().flat_map(|value| ir.users(value)).all(ends_a_loop);
        op.require_plain(carries_nothing, "a loop with iter_args cannot be mapped to blocks or threads")?;
        if loops.len() < depth {
            let only = op.children().next().filter(|_| op.children().count() == 2);
            next = only.ok_or_else(|| op.plain_error("expected perfectly nested loops in the body"))?.id();
        }
    }
    Ok(loops)
}

fn convert(rw: &mut Rewriter, loops: &[For], processors: &[usize]) -> Result<()> {
    let (Some(outermost), Some(innermost)) = (loops.first(), loops.last()) else { return Ok(()) };
    let Some(old_body) = rw.entry(innermost.region) else { return Ok(()) };
    let location = rw.before(outermost.id).location();
    let ranges = loops.iter().map(|each| Range::of(rw, each)).collect::<Result<Vec<_>>>()?;
    rw.located(location);
    let mut sizes = [if loops.len() < 6 { arith::index(rw, 1) } else { ranges[0].trips }; 6];
    processors.iter().zip(&ranges).for_each(|(&processor, range)| sizes[processor] = range.trips);

    let (_, body) = build_launch(rw, sizes);
    rw.at_end(body);
    for ((each, range), &processor) in loops.iter().zip(&ranges).zip(processors) {
        let id = rw.arguments(body)[processor];
        let offset = if each.step == 1 { id } else { rw.value(MulI::new().lhs(range.step).rhs(id)) };
        let variable = rw.value(AddI::new().lhs(range.lower).rhs(offset));
        rw.replace_all_uses(rw.entry_arguments(each.region)[0], variable);
    }
    rw.replace_exits(innermost.region, Yield::of, |rw, _| _ = rw.build(Terminator::new()));
    rw.merge_blocks(old_body, body, &[]);
    rw.erase(outermost.id);
    Ok(())
}

struct Range {
    lower: Value,
    step: Value,
    trips: Value,
}

impl Range {
    /// Computes it at the cursor.
    fn of(rw: &mut Rewriter, op: &For) -> Result<Self> {
        rw.located(rw.op(op.id).location());
        let lower = extreme(rw, Extreme::Greatest, op.lower_map, &op.lower_operands)?;
        let upper = extreme(rw, Extreme::Least, op.upper_map, &op.upper_operands)?;
        let length = rw.value(SubI::new().lhs(upper).rhs(lower));
        let step = arith::index(rw, op.step);
        let trips = if op.step == 1 { length } else { rw.value(CeilDivSI::new().lhs(length).rhs(step)) };
        Ok(Self { lower, step, trips })
    }
}
