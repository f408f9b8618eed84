//! Whether an op is what a rule looks for, and what its variables stand for then.

use smallvec::SmallVec;

use crate::data::Attr;
use crate::data::constant::Number;
use crate::ir::typed::Values;
use crate::ir::{Ir, OpRef, Value};
use crate::schema::rewrite::{OpPattern, Pattern, Shape, Test};
use crate::schema::{Datum, Def, Member, RewriteRule, Scope, Traits};

/// What one variable stands for.
#[derive(Clone, PartialEq)]
pub struct Bound {
    /// Empty for a constant, a property or a type.
    pub values: Values,
    /// What it is in an expression.
    pub datum: Datum,
}

pub struct Match(SmallVec<[Option<Bound>; 6]>);

impl Match {
    pub fn of(rule: &RewriteRule, op: OpRef) -> Option<Self> {
        let pattern = rule.root();
        has_outline(pattern, op).then_some(())?;
        let mut found = Self(SmallVec::new());
        found.op(pattern, op)?;
        if let Some(&result) = op.member_values(Member::Result(pattern.result)).first() {
            found.describe(&rule.pattern, op.ir, result)?;
        }
        let holds = rule.condition.as_ref().is_none_or(|condition| condition.evaluate(&found).as_bool() == Some(true));
        holds.then_some(found)
    }

    pub fn values(&self, variable: usize) -> &[Value] {
        self.0.get(variable).and_then(Option::as_ref).map_or(&[], |bound| &bound.values)
    }

    /// Names the value of a `let`.
    pub fn define(&mut self, variable: usize, ir: &Ir, value: Value) -> Option<()> {
        self.bind(Some(variable), &[value], || Datum::Type(ir.ty(value)))
    }

    fn op(&mut self, pattern: &OpPattern, op: OpRef) -> Option<()> {
        pattern.overlooked.iter().all(|&index| !op.def().fields[index].is_present(op.properties())).then_some(())?;
        for (operand, values) in pattern.operands.iter().zip(op.groups(0)) {
            self.group(operand, op.ir, values)?;
        }
        pattern.properties.iter().try_for_each(|(index, test)| match op.field(*index) {
            stored if op.def().fields[*index].spelling.is_unit() => self.test(test, Some(Attr::bool(stored.is_some()))),
            stored => self.test(test, stored),
        })
    }

    fn group(&mut self, pattern: &Pattern, ir: &Ir, values: &[Value]) -> Option<()> {
        match (&pattern.shape, values) {
            (Shape::Group, _) => return self.bind(pattern.variable, values, || Datum::of_types(ir.types(values))),
            (Shape::Any | Shape::NotConstant | Shape::Literal(_), [_]) => {}
            (&Shape::Constant(variable), &[value]) => {
                let constant = constant(ir, value)?;
                let datum = if constant.is_numbers() { Datum::Constant(constant) } else { Datum::Attr(constant) };
                self.bind(Some(variable), &[], || datum)?;
            }
            (Shape::Op(inner), &[value]) => {
                let op = ir.defining_op(value)?;
                op.member_values(Member::Result(inner.result)).contains(&value).then_some(())?;
                self.op(inner, op)?;
            }
            _ => return None,
        }
        self.describe(pattern, ir, values[0])
    }

    /// What follows a pattern's shape: its type, its name and `once`.
    fn describe(&mut self, pattern: &Pattern, ir: &Ir, value: Value) -> Option<()> {
        (!pattern.once || ir.has_one_use(value)).then_some(())?;
        pattern.ty.iter().try_for_each(|test| self.test(test, Some(Attr::of_type(ir.ty(value)))))?;
        self.bind(pattern.variable, &[value], || Datum::Type(ir.ty(value)))
    }

    fn test(&mut self, test: &Test, attr: Option<Attr>) -> Option<()> {
        (test.choices.is_empty() || test.choices.contains(&attr?)).then_some(())?;
        let datum = |attr: Attr| attr.as_type().map_or(Datum::Attr(attr), Datum::Type);
        self.bind(test.variable, &[], || attr.map_or(Datum::Absent, datum))
    }

    fn bind(&mut self, variable: Option<usize>, values: &[Value], datum: impl FnOnce() -> Datum) -> Option<()> {
        let Some(variable) = variable else { return Some(()) };
        if self.0.len() <= variable {
            self.0.resize(variable + 1, None);
        }
        let bound = Bound { values: values.into(), datum: datum() };
        match &self.0[variable] {
            Some(earlier) => return (*earlier == bound).then_some(()),
            None => self.0[variable] = Some(bound),
        }
        Some(())
    }
}

impl Scope for Match {
    fn get(&self, member: Member) -> Datum {
        let Member::Field(variable) = member else { return Datum::Absent };
        self.0.get(variable).and_then(Option::as_ref).map_or(Datum::Absent, |bound| bound.datum.clone())
    }

    fn field(&self, _: usize) -> Option<Attr> {
        None
    }
}

/// Whether the right kinds of op, and the right literals, are in the right places. Most attempts end here.
fn has_outline(pattern: &OpPattern, op: OpRef) -> bool {
    pattern.operands.iter().zip(op.groups(0)).all(|(operand, values)| match (&operand.shape, definer(op.ir, values)) {
        (shape @ Shape::Op(inner), Some(op)) => suits(shape, Some(op.def())) && has_outline(inner, op),
        (&Shape::Literal(literal), Some(_)) => {
            constant(op.ir, values[0]).and_then(Attr::splat).is_some_and(|number| is_literal(&number, literal))
        }
        (shape, definer) => suits(shape, definer.map(OpRef::def)),
    })
}

fn definer<'ir>(ir: &'ir Ir, group: &[Value]) -> Option<OpRef<'ir>> {
    ir.defining_op(*group.first()?)
}

#[inline]
fn suits(shape: &Shape, definer: Option<&Def>) -> bool {
    let is_constant = || definer.is_some_and(|def| def.has(Traits::CONSTANT));
    match shape {
        Shape::Any | Shape::Group => true,
        Shape::NotConstant => !is_constant(),
        Shape::Constant(_) | Shape::Literal(_) => is_constant(),
        Shape::Op(inner) => definer.is_some_and(|def| std::ptr::eq(def, inner.def)),
    }
}

/// The constant that a value is. Some dialects write an integer with another type than its value has.
fn constant(ir: &Ir, value: Value) -> Option<Attr> {
    match crate::rewrite::constants::constant_of(ir.defining_op(value)?)? {
        attr if attr.is_numbers() && attr.ty() != Some(ir.ty(value)) => {
            let is_alike = attr.ty()?.scalar().is_float() == ir.ty(value).scalar().is_float();
            Attr::of_numbers(&attr.numbers().filter(|_| is_alike)?, ir.ty(value))
        }
        attr => Some(attr),
    }
}

/// A float must be the literal exactly, with the sign of its zero.
fn is_literal(number: &Number, literal: Attr) -> bool {
    match literal.as_f64() {
        Some(wanted) => Number::float(wanted, number.ty).is_some_and(|same| {
            let back = number.ty.float_kind().zip(same.bits()).map(|(kind, bits)| kind.to_f64(bits));
            same == *number && back.is_some_and(|back| back.total_cmp(&wanted).is_eq())
        }),
        None => literal.as_int().is_some_and(|wanted| number.is(wanted)),
    }
}
