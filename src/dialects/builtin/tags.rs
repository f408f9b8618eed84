//! The tags that any table may give its ops, and that passes ask about.

use crate::ir::typed::tags;

tags! {
    /// Its results that are numbers describe the shape of its operand, not where that lies.
    SHAPE_QUERY = "shape_query";
    /// It frees what is allocated on the stack in it.
    ALLOCATION_SCOPE = "allocation_scope";
    /// No function that holds it is inlined, nor is it, if it is a call or a function.
    NOT_INLINED = "not_inlined";
    /// The calls directly in its regions are not inlined.
    KEEPS_CALLS = "keeps_calls";
    /// LLVM's `canonicalize` has patterns for it that ours lacks.
    LACKS_PATTERNS = "lacks_patterns";
    /// It changes what the ops in its regions compute.
    ALTERS_CONTENTS = "alters_contents";
    /// On a return: the name of the op that branches in its place, once its function is inlined.
    BRANCH = "branch";
}
