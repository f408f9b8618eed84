//! The rules of atomic ops, which OpenMP and OpenACC share.

use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

pub fn read(op: OpRef) -> Result<(), Diagnostic> {
    op.require_plain(op.value("x") != op.value("v"), "read and write must not be to the same location for atomic reads")
}

pub fn update(op: OpRef) -> Result<(), Diagnostic> {
    let Some(exit) = op.body().and_then(|body| op.ir.last_op(body)) else { return Ok(()) };
    op.require_plain(exit.operands().len() == 1, "only updated value must be returned")?;
    op.require_plain(
        exit.operand_types().eq(op.ir.types(op.body_arguments())),
        "input and yielded value must have the same type",
    )
}

pub fn capture(op: OpRef) -> Result<(), Diagnostic> {
    let [first, second, _] = op.children().collect::<Vec<_>>()[..] else {
        return Err(
            op.plain_error("expected three operations in atomic.capture region (one terminator, and two atomic ops)")
        );
    };
    let text = match (first.def().mnemonic(), second.def().mnemonic()) {
        ("atomic.update", "atomic.read") => "updated variable in atomic.update must be captured in second operation",
        ("atomic.read", "atomic.update" | "atomic.write") => {
            "captured variable in atomic.read must be updated in second operation"
        }
        _ => return Err(first.plain_error("invalid sequence of operations in the capture region")),
    };
    first.require_plain(first.value("x") == second.value("x"), text)
}

pub fn captured_clauses(op: OpRef) -> Result<(), Diagnostic> {
    let any_has = |clause| op.children().any(|child| child.has_attr(clause));
    op.require(!any_has("hint"), "operations inside capture region must not have hint clause")?;
    op.require(!any_has("memory_order"), "operations inside capture region must not have memory_order clause")
}
