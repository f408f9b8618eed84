//! The rules of OpenACC's compute constructs, loops and routines, most of which hold for each device type.

use rustc_hash::FxHashSet;

use super::data_rules::data_operands;
use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema;

fn list(op: OpRef, property: &str) -> &'static [Attr] {
    op.attr(property).and_then(Attr::as_array).unwrap_or_default()
}

/// A bit for each device type in any of these lists; bit 0 is `none`.
fn devices(op: OpRef, properties: &[&str]) -> u32 {
    let all = properties.iter().flat_map(|property| list(op, property));
    all.fold(0, |bits, &device| bits | device_bit(device))
}

fn device_bit(device: Attr) -> u32 {
    1 << (device.unwrapped().as_int().unwrap_or(0) & 31)
}

fn first_device(bits: u32) -> &'static str {
    schema::enumeration("acc.DeviceType").and_then(|types| types.case(bits.trailing_zeros().into())).unwrap_or_default()
}

pub fn compute(op: OpRef) -> Result<(), Diagnostic> {
    private_operands(op)?;
    segments(op, "numGangs", "num_gangs", 3)?;
    one_per_device(op, "numWorkers", "num_workers")?;
    one_per_device(op, "vectorLength", "vector_length")?;
    queues(op)?;
    data_operands(op)
}

fn private_operands(op: OpRef) -> Result<(), Diagnostic> {
    for (group, kind) in
        [("privateOperands", "private"), ("firstprivateOperands", "firstprivate"), ("reductionOperands", "reduction")]
    {
        let mut seen = FxHashSet::default();
        for &value in op.values(group) {
            if op.ir.defining_op(value).and_then(|source| source.name().strip_prefix("acc.")) != Some(kind) {
                return Err(op.error(format!("expected {kind} as defining op")));
            }
            if !seen.insert(value) {
                return Err(op.error(format!("{kind} operand appears more than once")));
            }
        }
    }
    Ok(())
}

/// A group that holds a list of at most `most` values for each device type.
fn segments(op: OpRef, group: &str, keyword: &str, most: i64) -> Result<(), Diagnostic> {
    let sizes = op.attr(&format!("{group}Segments")).and_then(Attr::as_ints).unwrap_or_default();
    let (values, devices) = (op.values(group).len(), op.attr(&format!("{group}DeviceType")).and_then(Attr::as_array));
    let text = if sizes.iter().any(|&size| size > most) {
        format!("expects a maximum of {most} values per segment")
    } else if sizes.iter().sum::<i64>() != values as i64 || devices.is_none() && values > 0 {
        "operand count does not match count in segments".to_owned()
    } else if devices.is_some_and(|devices| devices.len() != sizes.len()) {
        "segment count does not match device_type count".to_owned()
    } else {
        return Ok(());
    };
    Err(op.error(format!("{keyword} {text}")))
}

fn one_per_device(op: OpRef, group: &str, keyword: &str) -> Result<(), Diagnostic> {
    let values = op.values(group).len();
    if values > 0 && values != list(op, &format!("{group}DeviceType")).len() {
        return Err(op.error(format!("{keyword} operands count must match {keyword} device_type count")));
    }
    Ok(())
}

pub fn queues(op: OpRef) -> Result<(), Diagnostic> {
    segments(op, "waitOperands", "wait", i64::MAX)?;
    one_per_device(op, "asyncOperands", "async")?;
    queue_conflicts(op)
}

pub fn queue_conflicts(op: OpRef) -> Result<(), Diagnostic> {
    let are_apart = |a, b| devices(op, &[a]) & devices(op, &[b]) == 0;
    op.require_plain(
        are_apart("asyncOperandsDeviceType", "asyncOnly"),
        "asyncOnly attribute cannot appear with asyncOperand",
    )?;
    op.require_plain(are_apart("waitOperandsDeviceType", "waitOnly"), "wait attribute cannot appear with waitOperands")
}

pub fn loop_clauses(op: OpRef) -> Result<(), Diagnostic> {
    for property in
        ["collapseDeviceType", "gang", "worker", "workerNumOperandsDeviceType", "vector", "vectorOperandsDeviceType"]
    {
        if let Some(device) = repeated_device(op, &[property]) {
            return Err(op.error(format!("duplicate device_type `{device}` found in {property} attribute")));
        }
    }
    segments(op, "gangOperands", "gang", i64::MAX)?;
    one_per_device(op, "workerNumOperands", "worker")?;
    one_per_device(op, "vectorOperands", "vector")?;
    segments(op, "tileOperands", "tile", i64::MAX)?;
    let modes = ["auto_", "independent", "seq"];
    op.require_plain(
        repeated_device(op, &modes).is_none(),
        "only one of auto, independent, seq can be present at the same time",
    )?;
    op.require_plain(devices(op, &modes) & 1 != 0, "at least one of auto, independent, seq must be present")?;
    let levels = [
        "gang",
        "worker",
        "vector",
        "gangOperandsDeviceType",
        "workerNumOperandsDeviceType",
        "vectorOperandsDeviceType",
    ];
    op.require_plain(
        devices(op, &["seq"]) & devices(op, &levels) == 0,
        "gang, worker or vector cannot appear with seq",
    )?;
    private_operands(op)?;
    op.require_plain(op.body().is_some(), "expected non-empty body.")?;
    match (op.has_attr("unstructured"), op.body_arguments().is_empty()) {
        (true, is_container) => {
            op.require_plain(is_container, "unstructured acc.loop must not have induction variables")
        }
        (false, true) => contained_loops(op),
        (false, false) => Ok(()),
    }
}

fn repeated_device(op: OpRef, properties: &[&str]) -> Option<&'static str> {
    let mut seen = 0;
    let mut bits = properties.iter().flat_map(|property| list(op, property)).map(|&device| device_bit(device));
    let is_repeated = |&bit: &u32| {
        seen ^= bit;
        seen & bit == 0
    };
    bits.find(is_repeated).map(first_device)
}

/// An `acc.loop` without counters holds a perfect nest of as many loops as it collapses.
fn contained_loops(op: OpRef) -> Result<(), Diagnostic> {
    const LOOPS: [&str; 12] = [
        "acc.loop",
        "affine.for",
        "affine.parallel",
        "cuf.kernel",
        "fir.do_concurrent.loop",
        "fir.do_loop",
        "fir.iterate_while",
        "scf.for",
        "scf.forall",
        "scf.parallel",
        "scf.while",
        "emitc.for",
    ];
    let is_loop = |op: &OpRef| LOOPS.contains(&op.name());
    let needed = list(op, "collapse").iter().filter_map(|count| count.as_int()).fold(1, i64::max);
    let (mut found, mut outer) = (0, op);
    for inner in op.descendants().filter(is_loop) {
        if found == needed {
            break;
        }
        op.require_plain(
            inner.ancestors().find(is_loop) == Some(outer),
            "found sibling loops inside container-like acc.loop",
        )?;
        (found, outer) = (found + 1, inner);
    }
    op.require_plain(found == needed, "failed to find enough loop-like operations inside container-like acc.loop")
}

pub fn routine(op: OpRef) -> Result<(), Diagnostic> {
    const TEXT: &str = "only one of `gang`, `worker`, `vector`, `seq` can be present at the same time";
    let (mut any, mut several) = (0, 0);
    for level in [&["gang", "gangDimDeviceType"][..], &["worker"], &["vector"], &["seq"]] {
        let bits = devices(op, level);
        (any, several) = (any | bits, several | any & bits);
    }
    op.require_plain(several & 1 == 0, TEXT)?;
    // A level for no device in particular applies to every one.
    match if any & 1 == 1 { any & !1 } else { several } {
        0 => Ok(()),
        bits => Err(op.plain_error(format!("{TEXT} for device_type `{}`", first_device(bits)))),
    }
}

pub fn outside_compute(op: OpRef) -> Result<(), Diagnostic> {
    op.require(
        !op.ancestors().any(|outer| outer.def().tag("compute").is_some()),
        "cannot be nested in a compute operation",
    )
}
