//! Terminators, and the shapes of selections and loops.

use super::signature;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::{Block, OpRef};

pub fn check_switch(op: OpRef) -> Verdict {
    let (selector, literals) = (op.type_of("selector"), op.attr("literals").and_then(Attr::ty));
    let literal = literals.map_or(selector, Type::scalar);
    ensure!(op, literal == selector, "'selector' type ('{selector}') should match literals type ('{literal}')");
    let (count, targets) = (literals.and_then(Type::element_count).unwrap_or(0), op.successor_group(1).len());
    ensure!(op, count == targets as i64, "number of literals ({count}) should match number of targets ({targets})");
    ensure!(op, count == 0 || op.ints_of("literals").len() == targets, "literals must be a dense literal");
    Ok(())
}

pub fn check_return(op: OpRef) -> Verdict {
    let Some(function) = op.ancestors().find(|outer| outer.is("spirv.func")) else { return Ok(()) };
    match (op.ty("value"), signature(function).1) {
        (None, []) => Ok(()),
        (None, _) => Err(op.error("cannot be used in functions returning value")),
        (Some(found), &[wanted]) if found == wanted => Ok(()),
        (Some(found), [wanted]) => {
            Err(op.error(format!(" return value's type ('{found}') mismatch with function's result type ('{wanted}')")))
        }
        (Some(_), all) => {
            Err(op.error(format!("returns 1 value but enclosing function requires {} results", all.len())))
        }
    }
}

pub fn check_unreachable(op: OpRef) -> Verdict {
    ensure!(op, op.block().is_some_and(|block| op.ir.block_position(block) != 0), "cannot be used in reachable block");
    Ok(())
}

pub fn check_selection(op: OpRef) -> Verdict {
    ensure!(op, checked_blocks(op)?.len() != 1, "must have a selection header block");
    Ok(())
}

pub fn check_loop(op: OpRef) -> Verdict {
    let (entry, header, rest) = match *checked_blocks(op)? {
        [] => return Ok(()),
        [_] => return Err(op.error("must have an entry block branching to the loop header block")),
        [_, _] => return Err(op.error("must have a loop header block branched from the entry block")),
        [entry, header, ref rest @ .., _] => (entry, header, rest),
    };
    let enters = is_only(op, entry, "spirv.Branch") && op.ir.block_successors(entry) == [header];
    ensure!(op, enters, "entry block must only have one 'spirv.Branch' op to the second block");
    let repeats = |&block: &Block| op.ir.block_successors(block).contains(&header);
    let Some((latch, body)) = rest.split_last() else {
        return Err(op.error("requires a loop continue block branching to the loop header block"));
    };
    ensure!(
        op,
        repeats(latch),
        "second to last block must be the loop continue block that branches to the loop header block"
    );
    ensure!(
        op,
        !body.iter().any(repeats),
        "can only have the entry and loop continue block branching to the loop header block"
    );
    Ok(())
}

/// The blocks of a selection or loop, once it is known that only the last merges.
fn checked_blocks(op: OpRef<'_>) -> Result<&[Block], Diagnostic> {
    let blocks = op.ir.blocks(op.regions()[0]);
    if let Some((&last, others)) = blocks.split_last() {
        let merges = |&block: &Block| op.ir.last_op(block).is_some_and(|end| end.is("spirv.mlir.merge"));
        let holds = is_only(op, last, "spirv.mlir.merge");
        ensure!(op, holds, "last block must be the merge block with only one 'spirv.mlir.merge' op");
        ensure!(op, !others.iter().any(merges), "should not have 'spirv.mlir.merge' op outside the merge block");
    }
    Ok(blocks)
}

fn is_only(op: OpRef, block: Block, name: &str) -> bool {
    op.ir.first_op(block).is_some_and(|first| first.is(name) && first.next().is_none())
}
