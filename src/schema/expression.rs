//! The expressions of `require`, `derive` and `where`, and their evaluation.
//!
//! Invariant: evaluation never fails. What cannot be computed is absent.

use num_traits::ToPrimitive;

use super::{Constraint, Member, arithmetic};
use crate::data::{Attr, AttrKind, DYNAMIC, Item, Name, Type};

/// The hook of a call in an expression: `@name(a, b)`. Its arguments may be absent.
pub struct Function(pub fn(&[Datum]) -> Datum);

#[derive(Clone, PartialEq)]
pub enum Datum {
    Absent,
    Bool(bool),
    Int(i64),
    String(Name),
    Type(Type),
    Attr(Attr),
    /// The numbers that a rule has matched with `const`, or has computed from those.
    Constant(Attr),
    List(Vec<Datum>),
}

/// What names in an expression stand for.
pub trait Scope {
    fn get(&self, member: Member) -> Datum;

    /// A field as it is stored.
    fn field(&self, index: usize) -> Option<Attr>;

    fn count(&self, member: Member) -> Option<usize> {
        self.get(member).as_list().map(<[Datum]>::len)
    }
}

/// The scope of `where`, in which the only name is `self`.
pub(super) struct SelfScope(pub Datum);

impl Scope for SelfScope {
    fn get(&self, _: Member) -> Datum {
        self.0.clone().simplified()
    }

    fn field(&self, _: usize) -> Option<Attr> {
        self.0.as_attr()
    }
}

#[derive(Clone)]
pub enum Expression {
    Literal(Datum),
    Member(Member),
    Field(Box<Expression>, &'static str),
    Index(Box<[Expression; 2]>),
    Not(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Is(Box<Expression>, Constraint),
    Has(Box<Expression>),
    Count(Box<Expression>),
    TypeOf(Box<Expression>),
    Call(fn(&[Datum]) -> Datum, Vec<Expression>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
}

#[derive(Clone)]
pub enum MessagePart {
    Text(&'static str),
    Value(Expression),
}

impl Expression {
    pub fn evaluate(&self, scope: &impl Scope) -> Datum {
        match self {
            Self::Literal(datum) => datum.clone(),
            Self::Member(member) => scope.get(*member),
            Self::Field(..) => self.as_stored(scope).simplified(),
            Self::Index(parts) => {
                let (list, index) = (parts[0].evaluate(scope).simplified(), parts[1].evaluate(scope));
                let element = || list.as_list()?.get(usize::try_from(index.as_int()?).ok()?).cloned();
                element().into()
            }
            Self::Not(inner) => inner.evaluate(scope).as_bool().map(|value| !value).into(),
            Self::Binary(operator, sides) => operator.apply(sides[0].evaluate(scope), || sides[1].evaluate(scope)),
            Self::Is(inner, constraint) => inner.as_stored(scope).satisfies(constraint).into(),
            Self::Has(inner) => Datum::Bool(match **inner {
                Self::Member(region @ Member::Region(_)) => scope.get(region) != Datum::Absent,
                _ => !matches!(inner.evaluate(scope), datum if datum == Datum::Absent || datum.as_list() == Some(&[])),
            }),
            Self::Count(inner) => match **inner {
                Self::Member(member) => scope.count(member),
                _ => inner.evaluate(scope).simplified().as_list().map(<[Datum]>::len),
            }
            .map(|count| count as i64)
            .into(),
            Self::TypeOf(inner) => {
                let datum = inner.as_stored(scope);
                datum.as_type().or_else(|| datum.as_attr().or(datum.as_constant())?.ty()).into()
            }
            Self::Call(function, arguments) => match arguments.as_slice() {
                [only] => function(&[only.evaluate(scope)]),
                _ => function(&arguments.iter().map(|argument| argument.evaluate(scope)).collect::<Vec<_>>()),
            },
        }
    }

    /// Whether it names a region or a successor.
    pub fn names_blocks(&self) -> bool {
        match self {
            Self::Literal(_) => false,
            Self::Member(member) => matches!(member, Member::Region(_) | Member::Successor(_)),
            Self::Field(inner, _) | Self::Not(inner) | Self::Has(inner) | Self::Count(inner) => inner.names_blocks(),
            Self::TypeOf(inner) | Self::Is(inner, _) => inner.names_blocks(),
            Self::Index(sides) | Self::Binary(_, sides) => sides.iter().any(Self::names_blocks),
            Self::Call(_, arguments) => arguments.iter().any(Self::names_blocks),
        }
    }

    /// How many parts it has, with those of the constraints in it.
    pub(super) fn size(&self) -> usize {
        1 + match self {
            Self::Literal(_) | Self::Member(_) => 0,
            Self::Field(inner, _) | Self::Not(inner) | Self::Has(inner) | Self::Count(inner) | Self::TypeOf(inner) => {
                inner.size()
            }
            Self::Index(sides) | Self::Binary(_, sides) => sides.iter().map(Self::size).sum(),
            Self::Is(inner, constraint) => inner.size() + constraint.size(),
            Self::Call(_, arguments) => arguments.iter().map(Self::size).sum(),
        }
    }

    /// As `evaluate`, but a field stays the attribute that it is.
    fn as_stored(&self, scope: &impl Scope) -> Datum {
        match self {
            Self::Member(member @ Member::Field(index)) => {
                scope.field(*index).map_or_else(|| scope.get(*member), Datum::Attr)
            }
            Self::Field(inner, name) => match inner.evaluate(scope) {
                Datum::Type(ty) => ty.field(name),
                Datum::Attr(attr) => attr.field(name),
                _ => None,
            }
            .map_or(Datum::Absent, Datum::Attr),
            _ => self.evaluate(scope),
        }
    }
}

impl Operator {
    fn apply(self, left: Datum, right: impl FnOnce() -> Datum) -> Datum {
        if let Self::Or | Self::And = self {
            let decisive = Some(self == Self::Or);
            let left = left.as_bool();
            let right = if left == decisive { left } else { right().as_bool() };
            return if right == decisive { right } else { left.and(right) }.into();
        }
        let (left, right) = (left.unwrapped(), right().unwrapped());
        if left.as_constant().or(right.as_constant()).is_some() {
            return arithmetic::apply(self, &left, &right).into();
        }
        match (self, left.as_int().zip(right.as_int())) {
            _ if left == Datum::Absent || right == Datum::Absent => Datum::Absent,
            (Self::Equal, _) => Datum::Bool(left == right),
            (Self::NotEqual, _) => Datum::Bool(left != right),
            (Self::Less, Some((a, b))) => Datum::Bool(a < b),
            (Self::LessEqual, Some((a, b))) => Datum::Bool(a <= b),
            (Self::Greater, Some((a, b))) => Datum::Bool(a > b),
            (Self::GreaterEqual, Some((a, b))) => Datum::Bool(a >= b),
            (Self::Add, Some((a, b))) => Datum::Int(a.saturating_add(b)),
            (Self::Subtract, Some((a, b))) => Datum::Int(a.saturating_sub(b)),
            (Self::Multiply, Some((a, b))) => Datum::Int(a.saturating_mul(b)),
            (Self::Divide, Some((a, b))) => a.checked_div(b).into(),
            (Self::Remainder, Some((a, b))) => a.checked_rem(b).into(),
            (Self::BitAnd, Some((a, b))) => Datum::Int(a & b),
            (Self::BitOr, Some((a, b))) => Datum::Int(a | b),
            (Self::BitXor, Some((a, b))) => Datum::Int(a ^ b),
            _ => Datum::Absent,
        }
    }
}

impl Datum {
    /// The plainest form of an attribute's value.
    pub fn of_attr(attr: Attr) -> Self {
        match attr.kind() {
            AttrKind::Integer { value, ty } if ty.is_int(1) => Self::Bool(*value != 0),
            AttrKind::Integer { value, .. } => Self::Int(*value as i64),
            AttrKind::String { value, .. } => Self::String(*value),
            AttrKind::Type(ty) => Self::Type(*ty),
            AttrKind::Array(items) => {
                let item = |&item: &Attr| crate::data::deeper(|| Self::of_attr(item));
                // Only the top levels unfold: through aliases, deeper ones may be exponentially many.
                match Item::Attr(attr).depth() {
                    ..=4 => Self::List(items.iter().map(item).collect()),
                    _ => Self::List(
                        items.iter().map(|&item| item.as_type().map_or(Self::Attr(item), Self::Type)).collect(),
                    ),
                }
            }
            AttrKind::DenseArray(elements) => Self::List(elements.ints().map(Self::Int).collect()),
            _ => Self::Attr(attr),
        }
    }

    pub fn of_types(types: impl IntoIterator<Item = Type>) -> Self {
        Self::List(types.into_iter().map(Self::Type).collect())
    }

    pub fn as_bool(&self) -> Option<bool> {
        match *self {
            Self::Bool(value) => Some(value),
            Self::Attr(attr) => attr.unwrapped().as_bool().or(attr.is_unit().then_some(true)),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(value) => Some(value),
            Self::Attr(attr) => attr.unwrapped().as_int(),
            Self::Constant(attr) => attr.splat()?.signed()?.to_i64(),
            _ => None,
        }
    }

    pub fn as_type(&self) -> Option<Type> {
        match *self {
            Self::Type(ty) => Some(ty),
            Self::Attr(attr) => attr.as_type(),
            _ => None,
        }
    }

    pub fn as_attr(&self) -> Option<Attr> {
        match *self {
            Self::Attr(attr) => Some(attr),
            _ => None,
        }
    }

    pub fn as_constant(&self) -> Option<Attr> {
        match *self {
            Self::Constant(attr) => Some(attr),
            _ => None,
        }
    }

    /// A constant, or any other number, as an attribute.
    pub fn to_numbers(&self) -> Option<Attr> {
        match *self {
            Self::Bool(value) => Some(Attr::i64(value.into())),
            Self::Int(value) => Some(Attr::i64(value)),
            Self::Attr(attr) | Self::Constant(attr) => Some(attr).filter(|attr| attr.is_numbers()),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Datum]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    fn simplified(self) -> Self {
        self.as_attr().map_or(self, Self::of_attr)
    }

    fn unwrapped(self) -> Self {
        self.as_attr().map_or(self, |attr| Self::of_attr(attr.unwrapped()))
    }

    fn satisfies(&self, constraint: &Constraint) -> Option<bool> {
        Some(match self {
            Self::Absent => return None,
            Self::Type(ty) => constraint.allows_type(*ty),
            Self::Attr(attr) => {
                let inner = Self::of_attr(*attr);
                let by_content = matches!(inner, Self::Type(_) | Self::List(_));
                constraint.allows_attr(*attr) || by_content && inner.satisfies(constraint)?
            }
            Self::Constant(attr) => constraint.allows_attr(*attr),
            Self::List(items) => items.iter().all(|item| item.satisfies(constraint) != Some(false)),
            Self::Bool(value) => constraint.allows_attr(Attr::bool(*value)),
            Self::Int(value) => constraint.allows_attr(Attr::i64(*value)),
            Self::String(text) => constraint.allows_attr(Attr::string(*text)),
        })
    }
}

impl From<Item> for Datum {
    fn from(item: Item) -> Self {
        match item {
            Item::Type(ty) => Self::Type(ty),
            Item::Attr(attr) => Self::Attr(attr),
        }
    }
}

impl From<bool> for Datum {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i64> for Datum {
    fn from(value: i64) -> Self {
        Self::Int(value)
    }
}

impl From<Type> for Datum {
    fn from(ty: Type) -> Self {
        Self::Type(ty)
    }
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}

/// The function of this name that every table has.
pub(super) fn builtin_function(name: &str) -> Option<fn(&[Datum]) -> Datum> {
    fn ty(arguments: &[Datum], index: usize) -> Option<Type> {
        arguments.get(index)?.as_type()
    }
    fn int(arguments: &[Datum], index: usize) -> Option<i64> {
        arguments.get(index)?.as_int()
    }
    fn shape(arguments: &[Datum]) -> Option<&'static [i64]> {
        ty(arguments, 0)?.shape()
    }
    Some(match name {
        "element" => |a| ty(a, 0).map(|ty| ty.complex_element().unwrap_or(ty.scalar())).into(),
        "scalar" => |a| ty(a, 0).map(Type::scalar).into(),
        "rank" => |a| shape(a).map(|shape| shape.len() as i64).into(),
        "shape" => |a| shape(a).map(|shape| Datum::List(shape.iter().map(|&size| Datum::Int(size)).collect())).into(),
        "size" => |a| ty(a, 0).and_then(Type::element_count).into(),
        "dynamic" => |a| shape(a).map(|shape| shape.iter().filter(|&&size| size == DYNAMIC).count() as i64).into(),
        "width" => |a| ty(a, 0).and_then(|ty| ty.scalar().width()).map(i64::from).into(),
        "with_element" => |a| ty(a, 0).zip(ty(a, 1)).map(|(ty, element)| ty.with_element(element)).into(),
        "inputs" => |a| ty(a, 0).and_then(Type::signature).map(|lists| Datum::of_types(lists.0.iter().copied())).into(),
        "outputs" => {
            |a| ty(a, 0).and_then(Type::signature).map(|lists| Datum::of_types(lists.1.iter().copied())).into()
        }
        "power_of_two" => |a| int(a, 0).map(|value| value > 0 && value & (value - 1) == 0).into(),
        "log2" => |a| int(a, 0).and_then(i64::checked_ilog2).map(i64::from).into(),
        "bits" => |a| int(a, 0).zip(int(a, 1)).map(|(value, mask)| value & mask != 0).into(),
        "sum" => |a| {
            let add = |sum: i64, item: &Datum| Some(sum.saturating_add(item.as_int()?));
            a.first().and_then(|list| list.as_list()?.iter().try_fold(0, add)).into()
        },
        _ => return arithmetic::function(name),
    })
}
