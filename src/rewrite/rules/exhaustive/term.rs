//! A value as a tree of ops, and its evaluation. It shares no arithmetic with the code that folds.

use std::fmt;

use num_bigint::BigInt;

use super::instances::enum_of;
use super::meanings::{Meaning, meaning};
use crate::data::{Attr, AttrKind, Type};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::constant_of;
use crate::schema::Scope;

pub struct Term {
    pub ty: Type,
    node: Node,
}

enum Node {
    Input(usize),
    /// `None` is poison.
    Constant(Option<BigInt>),
    Op {
        name: &'static str,
        meaning: Meaning,
        words: Vec<&'static str>,
        operands: Vec<Term>,
        result: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Poison,
    Undefined,
}

/// Once it is wrapped to its type, an integer is read as unsigned.
pub type Computed = Result<BigInt, Fault>;

impl Term {
    pub fn of(ir: &Ir, value: Value, inputs: &[Value]) -> Result<Self, String> {
        let ty = ir.ty(value);
        if let Some(index) = inputs.iter().position(|&input| input == value) {
            return Ok(Self { ty, node: Node::Input(index) });
        }
        let op = ir.defining_op(value).expect("only inputs have no op");
        let node = match constant_of(op) {
            Some(poison) if poison.is("ub.poison") => Node::Constant(None),
            Some(attr) => Node::Constant(Some(integer(attr).ok_or("builds a constant that is no integer")?)),
            None => Node::Op {
                name: op.name(),
                meaning: meaning(op.name()).ok_or_else(|| format!("needs a meaning for '{}'", op.name()))?,
                words: words(op),
                operands: op.operands().iter().map(|&each| Self::of(ir, each, inputs)).collect::<Result<_, _>>()?,
                result: op.results().iter().position(|&result| result == value).expect("the op defines it"),
            },
        };
        Ok(Self { ty, node })
    }

    /// An input is an integer attribute, or else poison.
    pub fn evaluate(&self, inputs: &[Option<Attr>], index_width: u32) -> Computed {
        let width_of = |term: &Self| term.ty.width().unwrap_or(index_width);
        let exact = match &self.node {
            Node::Input(index) => inputs[*index].and_then(integer).ok_or(Fault::Poison),
            Node::Constant(value) => value.clone().ok_or(Fault::Poison),
            Node::Op { meaning, words, operands, result, .. } => {
                let operands: Vec<_> =
                    operands.iter().map(|term| (term.evaluate(inputs, index_width), width_of(term))).collect();
                if operands.iter().any(|operand| operand.0 == Err(Fault::Undefined)) {
                    return Err(Fault::Undefined);
                }
                meaning(&Call { operands, words, result: *result, width: width_of(self) })
            }
        };
        Ok(exact? & (power(width_of(self)) - 1))
    }
}

/// An op that is being evaluated.
pub struct Call<'a> {
    operands: Vec<(Computed, u32)>,
    words: &'a [&'static str],
    /// Which of its results is asked for, and the width of that.
    pub result: usize,
    pub width: u32,
}

impl Call<'_> {
    /// An operand, read as unsigned.
    pub fn u(&self, index: usize) -> Computed {
        self.operands[index].0.clone()
    }

    /// An operand, read as signed.
    pub fn s(&self, index: usize) -> Computed {
        let (value, width) = (self.u(index)?, self.operands[index].1);
        Ok(if value >= power(width - 1) { value - power(width) } else { value })
    }

    pub fn operand_width(&self, index: usize) -> u32 {
        self.operands[index].1
    }

    /// Whether a property has this case or flag, or is a `unit` of this name.
    pub fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    pub fn has_case_ending(&self, end: &str) -> bool {
        self.words.iter().any(|word| word.ends_with(end))
    }

    pub fn has_case_starting(&self, start: char) -> bool {
        self.words.iter().any(|word| word.starts_with(start))
    }
}

pub fn power(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

fn integer(attr: Attr) -> Option<BigInt> {
    match attr.kind() {
        AttrKind::Integer { value, .. } => Some((*value).into()),
        AttrKind::WideInteger { value, .. } => Some(value.clone()),
        _ => None,
    }
}

fn words(op: OpRef) -> Vec<&'static str> {
    let present = op.def().fields.iter().enumerate().filter_map(|(index, field)| Some((field, op.field(index)?)));
    let spelled = present.flat_map(|(field, attr)| match enum_of(&field.spelling) {
        Some(def) => def.spell(def.value_of(attr).expect("the op is valid")),
        None => vec![field.name.as_str()],
    });
    spelled.collect()
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.node {
            Node::Input(index) => write!(f, "input{index}"),
            Node::Constant(Some(value)) => write!(f, "{value}"),
            Node::Constant(None) => write!(f, "poison"),
            Node::Op { name, words, operands, .. } => {
                let operands: Vec<String> = operands.iter().map(Self::to_string).collect();
                write!(f, "{name}({}){{{}}}", operands.join(", "), words.join(", "))
            }
        }?;
        write!(f, " : {}", self.ty)
    }
}
