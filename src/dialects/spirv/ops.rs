//! Views of `spirv` ops.

use crate::data::Attr;
use crate::ir::typed::{Ints, Values, views};
use crate::ir::{Block, Region, Value};

views! {
    AccessChain = "spirv.AccessChain" { base_ptr: Value, indices: Values } -> { result = "component_ptr": Value }
    Branch = "spirv.Branch" { target_operands: Values, target: Block }
    BranchConditional = "spirv.BranchConditional" { condition: Value, true_target: Block, false_target: Block }
    CompositeConstruct = "spirv.CompositeConstruct" { constituents: Values }
    CompositeExtract = "spirv.CompositeExtract" { composite: Value, indices: Ints } -> { result = "component": Value }
    CompositeInsert = "spirv.CompositeInsert" { object: Value, composite: Value, indices: Ints }
    Constant = "spirv.Constant" { value: Attr }
    Select = "spirv.Select" { condition: Value, true_value: Value, false_value: Value }
    Selection = "spirv.mlir.selection" { body: Region } -> { results = "values": Values }
    Store = "spirv.Store" { ptr: Value, value: Value }
}
