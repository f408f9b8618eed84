//! What both passes ask of a verified `gpu.launch`.

use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::Launch;
use crate::ir::{Ir, Op, OpRef, Value};

/// The launches inside an op, inner ones first.
pub fn launches_in(op: OpRef) -> Vec<Op> {
    let (mut launches, mut open) = (Vec::new(), Vec::<OpRef>::new());
    for launch in op.descendants().filter(|&inner| Launch::is(inner)) {
        while let Some(closed) = open.pop_if(|top| !launch.ancestors().any(|above| above == *top)) {
            launches.push(closed.id());
        }
        open.push(launch);
    }
    launches.extend(open.into_iter().rev().map(OpRef::id));
    launches
}

/// Fails if a user's table has replaced that of `gpu`, and gives the op other members.
pub fn view(launch: OpRef) -> Result<Launch, Diagnostic> {
    Launch::of(launch).ok_or_else(|| launch.error("lacks a member that it has in the built-in table"))
}

/// Sizes as `array<i32: x, y, z>`, if all are constants that fit.
pub fn known_size(ir: &Ir, sizes: [Value; 3]) -> Option<Attr> {
    let [x, y, z] = sizes.map(|size| u32::try_from(ir.constant(size)?.as_i128()?).ok().map(i64::from));
    Some(Attr::dense_array(32, [x?, y?, z?]))
}
