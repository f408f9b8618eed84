//! The attributes that the `llvm` dialect gives the arguments of any function.

use crate::data::Attr;
use crate::ir::typed::{Key, attributes};

attributes! {
    NOALIAS: Attr = "llvm.noalias";
    ALIGN: i64 = "llvm.align";
    READONLY: Attr = "llvm.readonly";
    NOCAPTURE: Attr = "llvm.nocapture";
    SIGNEXT: Attr = "llvm.signext";
    ZEROEXT: Attr = "llvm.zeroext";
    BYVAL: Attr = "llvm.byval";
    BYREF: Attr = "llvm.byref";
    SRET: Attr = "llvm.sret";
    INALLOCA: Attr = "llvm.inalloca";
    PREALLOCATED: Attr = "llvm.preallocated";
    INREG: Attr = "llvm.inreg";
    NEST: Attr = "llvm.nest";
    RETURNED: Attr = "llvm.returned";
}

/// Those that say how one function is called, and nothing of the value itself.
pub const PASSING_CONVENTIONS: [Key<Attr>; 8] = [BYVAL, BYREF, SRET, INALLOCA, PREALLOCATED, INREG, NEST, RETURNED];
