//! The tags that any table may give its ops, and that passes ask about.

use crate::ir::typed::tags;

tags! {
    /// Its results that are numbers describe the shape of its operand, not where that lies.
    SHAPE_QUERY = "shape_query";
}
