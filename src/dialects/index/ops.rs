//! Views of `index` ops.

use crate::ir::Value;
use crate::ir::typed::views;

views! {
    Constant = "index.constant" { value: i64 }
    SizeOf = "index.sizeof" {}
    CeilDivS = "index.ceildivs", CeilDivU = "index.ceildivu", FloorDivS = "index.floordivs" { lhs: Value, rhs: Value }
    Add = "index.add", Mul = "index.mul" { lhs: Value, rhs: Value }
    Cmp = "index.cmp" {}
    CastS = "index.casts", CastU = "index.castu" { input: Value } -> { output: Value }
}
