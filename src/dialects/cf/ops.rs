//! Views of `cf` ops.

use crate::data::{Attr, Name};
use crate::ir::typed::{Ints, List, Values, views};
use crate::ir::{Block, Value};

views! {
    Assert = "cf.assert" { arg: Value, msg: Name }
    Br = "cf.br" { dest_operands: Values, dest: Block }
    CondBr = "cf.cond_br" {
        condition: Value, true_dest_operands: Values, false_dest_operands: Values, branch_weights: Option<Ints>,
        true_dest: Block, false_dest: Block,
    }
    Switch = "cf.switch" {
        flag: Value, default_operands: Values, case_operands: Values, case_values: Option<Attr>,
        case_operand_segments: Ints, default_destination: Block, case_destinations: List<Block>,
    }
}
