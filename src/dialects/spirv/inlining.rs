//! Which `spirv` ops keep a function from being inlined.

use crate::ir::OpRef;
use crate::rewrite::hooks::Inlining;
use crate::schema::Traits;

/// A return from inside structured control flow cannot become a branch.
pub const RETURN: Inlining = Inlining { may_move: Some(ends_its_function), ..Inlining::DEFAULT };

fn ends_its_function(op: OpRef, _: OpRef) -> bool {
    op.parent().is_some_and(|parent| parent.has_trait(Traits::FUNCTION))
}
