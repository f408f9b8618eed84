//! What `canonicalize` does to `acc` ops.

use super::ops::{
    AtomicCapture, AtomicUpdate, AtomicWrite, Conditional, DeviceType, HostData, KernelEnvironment, Wait,
};
use crate::data::Attr;
use crate::dialects::arith::ops::int_of;
use crate::dialects::common::atomics::{TrivialUpdate, trivial_update};
use crate::ir::typed::Property;
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};
use crate::schema::Traits;

pub const ATOMIC_UPDATE: Patterns = Patterns(&[pattern!("TrivialAtomicUpdate", simplify_update)]);
pub const CONDITION: Patterns = Patterns(&[pattern!("RemoveConstantIfCondition", decide_condition)]);
pub const HOST_DATA: Patterns = Patterns(&[pattern!("RemoveConstantIfConditionWithRegion", decide_host_data)]);
pub const ENVIRONMENT: Patterns = Patterns(&[pattern!("RemoveEmptyKernelEnvironment", drop_empty_environment)]);

fn simplify_update(rw: &mut Rewriter, op: AtomicUpdate) -> Option<()> {
    if let TrivialUpdate::Writes(value) = trivial_update(rw.op(op.id), AtomicCapture::is)? {
        rw.build(AtomicWrite::new().x(op.x).expr(value).if_cond(op.if_cond));
    }
    rw.erase(op.id);
    Some(())
}

fn decide_condition(rw: &mut Rewriter, op: Conditional) -> Option<()> {
    match int_of(rw, op.if_cond?)? {
        0 => rw.erase(op.id),
        _ => rw.update(op.id, Conditional::changes(rw.op(op.id)).if_cond(None)),
    }
    Some(())
}

/// Without the construct, its region still runs, on the host's addresses.
fn decide_host_data(rw: &mut Rewriter, op: HostData) -> Option<()> {
    if int_of(rw, op.if_cond?)? != 0 {
        rw.update(op.id, HostData::new().if_cond(None));
        return Some(());
    }
    if rw.entry(op.region).is_some() {
        let block = rw.only_block(op.region).filter(|&block| rw.arguments(block).is_empty())?;
        let exit = rw.last_op(block).filter(|last| last.has_trait(Traits::TERMINATOR)).map(|last| last.id());
        rw.erase_all(exit.as_slice());
        rw.inline_block(block, &[]);
    }
    rw.erase(op.id);
    Some(())
}

/// What it waits for is still waited for, if an `acc.wait` can say that.
fn drop_empty_environment(rw: &mut Rewriter, op: KernelEnvironment) -> Option<()> {
    let is_for_all = |&device: &Attr| DeviceType::from_attr(Some(device)) == Some(DeviceType::None);
    let is_plain = op.wait_operands_device_type.iter().chain(&op.wait_only).flatten().all(is_for_all)
        && op.has_wait_devnum.iter().flatten().all(|has| has.as_bool() == Some(false))
        && op.wait_operands_segments.is_none_or(|segments| segments.len() <= 1);
    (is_plain && rw.op(op.id).children().next().is_none()).then_some(())?;
    if !op.wait_operands.is_empty() || op.wait_only.is_some() {
        rw.build(Wait::new().wait_operands(op.wait_operands));
    }
    rw.erase(op.id);
    Some(())
}
