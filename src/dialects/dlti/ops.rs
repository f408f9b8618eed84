//! Views of `dlti` attributes.

use crate::data::Attr;
use crate::ir::typed::{attributes, instances};

instances! {
    Attr LayoutSpec = "dlti.dl_spec" {}
}

attributes! {
    DATA_LAYOUT: Attr = "dlti.dl_spec";
}
