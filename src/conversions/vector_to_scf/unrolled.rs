//! A transfer as one transfer for each of its rows.

use super::Rows;
use super::rows::{self, RowMask};
use crate::dialects::arith::ops as arith;
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::Insert;
use crate::dialects::vector::rewrite::layout::sizes;
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::is_small;
use crate::ir::typed::{Ints, Values};
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

pub fn lower(rw: &mut Rewriter, transfer: Transfer, rows: &mut Rows) -> Option<()> {
    is_small(transfer.vector).then_some(())?;
    match transfer.direction {
        Direction::Read { padding } => read(rw, &transfer, padding, rows),
        Direction::Write { value } => write(rw, &transfer, value),
    }
}

fn read(rw: &mut Rewriter, read: &Transfer, padding: Value, rows: &mut Rows) -> Option<()> {
    let outer = insertion_to_fill(rw, read, rows);
    let (mut whole, position) = match &outer {
        Some(insert) => (insert.dest, insert.static_position.clone()),
        None => (emit::broadcast(rw, padding, read.vector), Ints::default()),
    };
    for number in 0..sizes(read.vector)[0] {
        let index = arith::index(rw, number);
        let moved = &mut |rw: &mut Rewriter, _: &[Value]| {
            let indices = rows::indices(rw, read, index);
            let op = Transfer { indices, mask: mask_of_row(rw, read, number), ..read.row() }.build(rw);
            rows.insert(op);
            let row = rw.op(op).results()[0];
            let row = if read.along.len() == 1 { emit::extract(rw, row, &[]) } else { row };
            [emit::insert(rw, row, whole, &[&position[..], &[number]].concat())].into()
        };
        whole = rows::guarded(rw, read, index, moved, &mut |_, _| [whole].into())[0];
    }
    let Some(insert) = outer else { return replace(rw, read.id, &[whole]) };
    rw.replace(insert.id, &[whole]);
    rw.erase(read.id);
    Some(())
}

/// The only user of a read, if it inserts the result into a vector that the rows can go to directly.
fn insertion_to_fill(ir: &Ir, read: &Transfer, rows: &Rows) -> Option<Insert> {
    let result = Some(ir.op(read.id).results()[0]).filter(|&result| ir.has_one_use(result))?;
    let insert =
        Insert::of(ir.users(result).next()?).filter(|it| it.value == result && it.dynamic_position.is_empty())?;
    // A row that is skipped keeps what the destination has, which must then be the padding.
    let moves_all = !read.in_bounds[..read.in_bounds.len() - 1].contains(&false)
        && read.in_bounds[0]
        && (read.mask.is_none() || !read.repeats() && read.along.len() > 1);
    (rows.contains(&read.id) || moves_all && ir.op(read.id).surely_follows(insert.dest)).then_some(insert)
}

fn write(rw: &mut Rewriter, write: &Transfer, whole: Value) -> Option<()> {
    let mut tensor = rows::carried(rw, write);
    for number in 0..sizes(write.vector)[0] {
        let index = arith::index(rw, number);
        let moved = &mut |rw: &mut Rewriter, _: &[Value]| -> Values {
            let row = Transfer { indices: rows::indices(rw, write, index), ..write.row() };
            let value = emit::extract(rw, whole, &[number]);
            let value = if row.along.is_empty() { emit::broadcast(rw, value, row.vector) } else { value };
            let (base, direction) = (tensor.first().copied().unwrap_or(write.base), Direction::Write { value });
            Transfer { base, direction, mask: mask_of_row(rw, write, number), ..row }.results(rw)
        };
        tensor = rows::guarded(rw, write, index, moved, &mut |_, _| tensor.clone());
    }
    replace(rw, write.id, &tensor)
}

fn mask_of_row(rw: &mut Rewriter, transfer: &Transfer, number: i64) -> Option<Value> {
    match RowMask::of(rw, transfer)? {
        RowMask::Whole(mask) => Some(mask),
        RowMask::Row(mask) => Some(emit::extract(rw, mask, &[number])),
        RowMask::Element(_) => None,
    }
}
