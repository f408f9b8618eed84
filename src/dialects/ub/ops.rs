//! Views of `ub` ops and attributes.

use crate::data::Attr;
use crate::ir::typed::{instances, views};

views! {
    Poison = "ub.poison" { value: Attr }
    Unreachable = "ub.unreachable" {}
}

instances! {
    Attr PoisonAttr = "ub.poison" {}
}
