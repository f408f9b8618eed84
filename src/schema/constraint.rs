//! Which types or attributes are allowed somewhere, in the words that messages use for them.

use super::expression::{Datum, SelfScope};
use super::{Def, EntryKind, EnumDef, Expression, definition};
use crate::data::{Attr, AttrKind, FloatKind, Item, Name, Signedness, Type, TypeKind};

/// The hook of a constraint: `@name`.
pub struct Predicate(pub fn(Item) -> bool);

/// Its parts are shared by all constraints that name it.
#[derive(Clone, Copy)]
pub enum Constraint {
    Any,
    Exact(Type),
    /// With the widths allowed; any, if there are none.
    Number(NumberClass, &'static [u32]),
    Container(Container, &'static Constraint, &'static [i64]),
    Simple(&'static Simple),
    /// A table's type or attribute, with what its first fields must be.
    Instance(EntryKind, Name, &'static [Argument]),
    Int(&'static Constraint),
    Real(&'static Constraint),
    TypeAttr(&'static Constraint),
    Array {
        item: &'static Constraint,
        bracketed: bool,
    },
    Dense(Type),
    Enum(&'static EnumDef),
    Where(&'static Expression),
    Hook(&'static Predicate, &'static str),
    Not(&'static Constraint),
    All(&'static [Constraint]),
    OneOf(&'static [Constraint]),
    Described(&'static Constraint, &'static str),
}

#[derive(Clone, Copy)]
pub enum Argument {
    Literal(Attr),
    Constraint(Constraint),
}

#[derive(Clone, Copy)]
pub enum NumberClass {
    Integer(Option<Signedness>),
    Float,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    Complex,
    Vector,
    Tensor,
    MemRef,
    UnrankedTensor,
    UnrankedMemRef,
    Shaped,
    Like,
}

/// A constraint without arguments.
pub struct Simple {
    pub name: &'static str,
    summary: &'static str,
    spelling: Spelling,
    allows: fn(Item) -> bool,
}

/// How a format writes a field.
#[derive(Clone)]
pub enum Spelling {
    Attribute,
    Unit,
    Bool,
    String,
    Symbol,
    Array,
    Dictionary,
    Name,
    Keyword,
    /// An integer or float of this type, which is left out.
    Number(Type),
    Type,
    List(Box<Spelling>),
    Dense(Type),
    Enum(&'static EnumDef),
    /// An attribute of this entry, without `#dialect.name`.
    Stripped(Name),
}

macro_rules! simple {
    ($name:literal, $summary:literal, $spelling:ident, $item:ident, $kind:pat $(if $guard:expr)?) => {
        Simple {
            name: $name,
            summary: $summary,
            spelling: Spelling::$spelling,
            allows: |item| matches!(item, Item::$item(inner) if matches!(inner.kind(), $kind $(if $guard)?)),
        }
    };
}

pub(super) static SIMPLE: [Simple; 16] = [
    simple!("function", "function type", Attribute, Type, TypeKind::Function { .. }),
    simple!("tuple", "tuple", Attribute, Type, TypeKind::Tuple(_)),
    simple!("unit", "unit attribute", Unit, Attr, AttrKind::Unit),
    simple!("bool", "bool attribute", Bool, Attr, AttrKind::Integer { ty, .. } if ty.is_int(1)),
    simple!("string", "string attribute", String, Attr, AttrKind::String { .. }),
    simple!("name", "string attribute", Name, Attr, AttrKind::String { .. }),
    simple!("keyword", "string attribute", Keyword, Attr, AttrKind::String { .. }),
    simple!("dictionary", "dictionary of named attribute values", Dictionary, Attr, AttrKind::Dictionary(_)),
    simple!("affine_map", "AffineMap attribute", Attribute, Attr, AttrKind::AffineMap(_)),
    simple!("integer_set", "IntegerSet attribute", Attribute, Attr, AttrKind::IntegerSet(_)),
    simple!("location", "location attribute", Attribute, Attr, AttrKind::Location(_)),
    simple!("symbol", "symbol reference attribute", Symbol, Attr, AttrKind::Symbol(_)),
    simple!("flat_symbol", "flat symbol reference attribute", Symbol, Attr, AttrKind::Symbol(path) if path.len() == 1),
    simple!("distinct", "distinct attribute", Attribute, Attr, AttrKind::Distinct { .. }),
    Simple {
        name: "elements",
        summary: "constant vector/tensor attribute",
        spelling: Spelling::Attribute,
        allows: |item| matches!(item, Item::Attr(attr) if attr.is_elements()),
    },
    Simple {
        name: "typed",
        summary: "TypedAttr instance",
        spelling: Spelling::Attribute,
        allows: |item| matches!(item, Item::Attr(attr) if attr.ty().is_some()),
    },
];

impl Constraint {
    pub fn allows_type(&self, ty: Type) -> bool {
        self.allows(Item::Type(ty))
    }

    pub fn allows_attr(&self, attr: Attr) -> bool {
        self.allows(Item::Attr(attr))
    }

    pub fn allows(&self, item: Item) -> bool {
        match (self, item) {
            (Self::Any, _) => true,
            (Self::Described(inner, _), _) => inner.allows(item),
            (Self::OneOf(choices), _) => choices.iter().any(|choice| choice.allows(item)),
            (Self::All(parts), _) => parts.iter().all(|part| part.allows(item)),
            (Self::Not(inner), _) => !inner.allows(item),
            (Self::Simple(simple), _) => (simple.allows)(item),
            (Self::Hook(predicate, _), _) => predicate.0(item),
            (Self::Where(condition), _) => condition.evaluate(&SelfScope(Datum::from(item))) == Datum::Bool(true),
            (_, Item::Type(ty)) => self.allows_plain_type(ty),
            (_, Item::Attr(attr)) => self.allows_plain_attr(attr),
        }
    }

    fn allows_plain_type(&self, ty: Type) -> bool {
        match self {
            Self::Exact(exact) => ty == *exact,
            Self::Number(class, widths) => {
                let in_class = match class {
                    NumberClass::Integer(None) => ty.is_integer(),
                    NumberClass::Integer(signedness) => ty.signedness() == *signedness,
                    NumberClass::Float => ty.is_float(),
                };
                in_class && (widths.is_empty() || ty.width().is_some_and(|width| widths.contains(&width)))
            }
            Self::Container(container, element, shape) => {
                container.element_of(ty).is_some_and(|inner| element.allows_type(inner))
                    && (shape.is_empty() || ty.shape() == Some(*shape) && !ty.scalable().contains(&true))
            }
            Self::Instance(EntryKind::Type, entry, arguments) => {
                ty.entry() == Some(*entry) && fields_match(EntryKind::Type, *entry, arguments, |name| ty.field(name))
            }
            _ => false,
        }
    }

    fn allows_plain_attr(&self, attr: Attr) -> bool {
        match (self, attr.kind()) {
            (Self::Int(inner), AttrKind::Integer { ty, .. } | AttrKind::WideInteger { ty, .. })
            | (Self::Real(inner), AttrKind::Float { ty, .. })
            | (Self::TypeAttr(inner), AttrKind::Type(ty)) => inner.allows_type(*ty),
            (Self::Array { item, .. }, AttrKind::Array(items)) => items.iter().all(|&each| item.allows_attr(each)),
            (Self::Dense(element), AttrKind::DenseArray(elements)) => elements.element == *element,
            (Self::Enum(def), _) => def.allows(attr),
            (Self::Instance(EntryKind::Attr, entry, arguments), AttrKind::Dialect(instance)) => {
                instance.entry == *entry && fields_match(EntryKind::Attr, *entry, arguments, |name| attr.field(name))
            }
            _ => false,
        }
    }

    /// How many parts it has.
    pub(super) fn size(&self) -> usize {
        1 + match self {
            Self::Container(_, inner, _) | Self::Array { item: inner, .. } | Self::Described(inner, _) => inner.size(),
            Self::Int(inner) | Self::Real(inner) | Self::TypeAttr(inner) | Self::Not(inner) => inner.size(),
            Self::All(parts) | Self::OneOf(parts) => parts.iter().map(Self::size).sum(),
            Self::Instance(_, _, arguments) => arguments.iter().map(Argument::size).sum(),
            Self::Where(condition) => condition.size(),
            _ => 0,
        }
    }

    /// The part that decides spelling: without descriptions, and the first of `A & B`.
    pub(super) fn head(&self) -> &Constraint {
        match self {
            Self::Described(inner, _) => inner.head(),
            Self::All(parts) => parts[0].head(),
            _ => self,
        }
    }

    /// The name of the builtin kind of type that this asks for, if `ty` is of another.
    pub fn missed_kind(&self, ty: Type) -> Option<&'static str> {
        let (kind, is_met) = match self.head() {
            Self::Container(Container::Vector, ..) => ("vector", ty.is_vector()),
            Self::Container(Container::MemRef, ..) => ("memref", ty.is_memref() && ty.shape().is_some()),
            Self::Container(Container::Tensor, ..) => ("tensor", ty.is_tensor() && ty.shape().is_some()),
            Self::Number(NumberClass::Integer(_), []) => ("integer", ty.is_integer()),
            _ => return None,
        };
        (!is_met).then_some(kind)
    }

    /// Whether all that it asks is to be one of some tables' types or attributes.
    pub fn only_names_entries(&self) -> bool {
        match self {
            Self::Instance(.., arguments) => arguments.is_empty(),
            Self::OneOf(choices) => choices.iter().all(Self::only_names_entries),
            Self::Described(inner, _) => inner.only_names_entries(),
            _ => false,
        }
    }

    /// The one type that this allows.
    pub(super) fn fixed_type(&self) -> Option<Type> {
        match self.head() {
            Self::Exact(ty) => Some(*ty),
            Self::Number(NumberClass::Integer(Some(signedness)), widths) if widths.len() == 1 => {
                Some(Type::new(TypeKind::Integer { width: widths[0], signedness: *signedness }))
            }
            Self::Container(Container::Vector, element, shape) if !shape.is_empty() => {
                Some(Type::vector(shape, element.fixed_type()?))
            }
            Self::Instance(EntryKind::Type, entry, arguments) => {
                let def = definition(EntryKind::Type, entry)?;
                let values: Vec<Attr> = (arguments.iter().zip(&def.fields))
                    .map(|(argument, field)| match argument {
                        Argument::Literal(literal) => field.spelling.convert(*literal),
                        Argument::Constraint(constraint) => constraint.fixed_type().map(Attr::of_type),
                    })
                    .collect::<Option<_>>()?;
                let given = |name| def.fields.iter().position(|field| field.name == name).map(|index| values[index]);
                (values.len() == def.fields.len()).then(|| Type::new(TypeKind::Dialect(def.instance(given))))
            }
            _ => None,
        }
    }

    pub(super) fn spelling(&self) -> Spelling {
        match self.head() {
            Self::Simple(simple) => simple.spelling.clone(),
            Self::Int(inner) | Self::Real(inner) => inner.fixed_type().map_or(Spelling::Attribute, Spelling::Number),
            Self::TypeAttr(_) => Spelling::Type,
            Self::Array { item, bracketed: false } => Spelling::List(Box::new(item.spelling())),
            Self::Array { .. } => Spelling::Array,
            Self::Dense(element) => Spelling::Dense(*element),
            Self::Enum(def) => Spelling::Enum(def),
            Self::Instance(EntryKind::Attr, entry, _) => Spelling::Stripped(*entry),
            _ => Spelling::Attribute,
        }
    }

    /// The words after "must be" and "failed to satisfy constraint:".
    pub fn describe(&self) -> String {
        let join = |parts: &[Constraint], word| parts.iter().map(Self::describe).collect::<Vec<_>>().join(word);
        match self {
            Self::Any => "any type".into(),
            Self::Exact(ty) => describe_type(*ty),
            Self::Number(class, []) => class.describe().into(),
            Self::Number(class, widths) => {
                let noun = if matches!(class, NumberClass::Float) { "float" } else { class.describe() };
                widths.iter().map(|width| format!("{width}-bit {noun}")).collect::<Vec<_>>().join(" or ")
            }
            Self::Container(container, element, shape) if shape.len() == 1 => {
                format!("{} of length {}", container.describe(&element.describe()), shape[0])
            }
            Self::Container(container, element, _) => container.describe(&element.describe()),
            Self::Simple(simple) => simple.summary.into(),
            Self::Instance(kind, entry, _) => {
                let summary = definition(*kind, entry).and_then(|def| def.tag("summary")?.as_string());
                summary.unwrap_or(*entry).to_string()
            }
            Self::Int(inner) | Self::Real(inner) => format!("{} attribute", inner.describe()),
            Self::TypeAttr(inner) if matches!(**inner, Self::Any) => "any type attribute".into(),
            Self::TypeAttr(inner) => format!("type attribute of {}", inner.describe()),
            Self::Array { item, .. } if matches!(**item, Self::Any) => "array attribute".into(),
            Self::Array { item, .. } => format!("{} array attribute", item.describe().trim_end_matches(" attribute")),
            Self::Dense(element) => {
                let letter = if element.is_float() { 'f' } else { 'i' };
                format!("{letter}{} dense array attribute", element.width().unwrap_or(64))
            }
            Self::Enum(def) => def.describe(),
            Self::Where(_) => "within its condition".into(),
            Self::Hook(_, name) => name.replace('_', " "),
            Self::Not(inner) => format!("not {}", inner.describe()),
            Self::All(parts) => join(parts, " and "),
            Self::OneOf(choices) => join(choices, " or "),
            Self::Described(_, summary) => (*summary).into(),
        }
    }
}

impl Argument {
    pub(super) fn size(&self) -> usize {
        if let Self::Constraint(constraint) = self { constraint.size() } else { 1 }
    }
}

fn fields_match(kind: EntryKind, entry: Name, arguments: &[Argument], get: impl Fn(&str) -> Option<Attr>) -> bool {
    let all_match = |def: &Def| {
        arguments.iter().zip(&def.fields).all(|(argument, field)| match (argument, get(&field.name)) {
            (Argument::Literal(literal), value) => field.spelling.convert(*literal) == value,
            (Argument::Constraint(constraint), Some(value)) => {
                constraint.allows_attr(value) || value.as_type().is_some_and(|ty| constraint.allows_type(ty))
            }
            (Argument::Constraint(_), None) => false,
        })
    };
    arguments.is_empty() || definition(kind, &entry).is_some_and(all_match)
}

fn describe_type(ty: Type) -> String {
    match *ty.kind() {
        TypeKind::Integer { width, signedness } => {
            format!("{width}-bit {}", NumberClass::Integer(Some(signedness)).describe())
        }
        TypeKind::Float(FloatKind::BF16) => "bfloat16 type".into(),
        TypeKind::Float(kind) if kind.name().len() <= 4 && kind.name().starts_with('f') => {
            format!("{}-bit float", kind.width())
        }
        TypeKind::Float(kind) => format!("{} type", kind.name()),
        TypeKind::Index => "index".into(),
        _ => "none type".into(),
    }
}

impl NumberClass {
    fn describe(self) -> &'static str {
        match self {
            Self::Integer(None) => "integer",
            Self::Integer(Some(Signedness::Signless)) => "signless integer",
            Self::Integer(Some(Signedness::Signed)) => "signed integer",
            Self::Integer(Some(Signedness::Unsigned)) => "unsigned integer",
            Self::Float => "floating-point",
        }
    }
}

impl Container {
    fn element_of(self, ty: Type) -> Option<Type> {
        let ranked = || ty.shape().is_some();
        let matches = match self {
            Self::Complex => return ty.complex_element(),
            Self::Like => !ty.is_memref(),
            Self::Vector => ty.is_vector(),
            Self::Tensor => ty.is_tensor() && ranked(),
            Self::MemRef => ty.is_memref() && ranked(),
            Self::UnrankedTensor => ty.is_tensor() && !ranked(),
            Self::UnrankedMemRef => ty.is_memref() && !ranked(),
            Self::Shaped => ty.is_shaped(),
        };
        matches.then(|| ty.scalar())
    }

    fn describe(self, element: &str) -> String {
        let noun = match self {
            Self::Complex if element == "any type" => return "complex-type".into(),
            Self::Complex => return format!("complex type with {element} elements"),
            Self::Like => return format!("{}-like", element.replace(' ', "-")),
            Self::Vector => "vector",
            Self::Tensor => "ranked tensor",
            Self::MemRef => "memref",
            Self::UnrankedTensor => "unranked tensor",
            Self::UnrankedMemRef => "unranked.memref",
            Self::Shaped => "shaped",
        };
        format!("{noun} of {element} values")
    }
}

impl Spelling {
    pub fn is_unit(&self) -> bool {
        matches!(self, Self::Unit)
    }

    /// The enum that it holds, bare or as the one field of an attribute.
    pub fn enumeration(&self) -> Option<&'static EnumDef> {
        match self {
            Self::Enum(def) => Some(def),
            Self::Stripped(entry) => match &definition(EntryKind::Attr, entry)?.fields[..] {
                [super::Field { spelling: Self::Enum(def), .. }] => Some(def),
                _ => None,
            },
            _ => None,
        }
    }

    /// The value that a table's literal means for a field of this spelling. A case's name is a string.
    pub(super) fn convert(&self, literal: Attr) -> Option<Attr> {
        match self {
            Self::Number(ty) => match ty.float_kind() {
                Some(kind) => {
                    let value = literal.as_f64().or(literal.as_int().map(|value| value as f64))?;
                    Some(Attr::float(kind.from_f64(value), *ty))
                }
                None => Some(Attr::int(literal.as_i128()?, *ty)),
            },
            Self::Enum(def) => Some(def.attr(def.value_of(literal).or_else(|| def.parse(&literal.as_string()?))?)),
            Self::Dense(element) => Some(Attr::dense_array(element.width()?, literal.as_ints()?)),
            Self::Dictionary => Some(Attr::dictionary([])),
            Self::Type => Type::from_keyword(&literal.as_string()?).map(Attr::of_type),
            Self::Stripped(entry) => {
                let def = definition(EntryKind::Attr, entry)?;
                let Some(first) = def.fields.first() else {
                    let is_named = literal.as_string().is_some_and(|name| name == def.mnemonic());
                    return is_named.then(|| Attr::new(AttrKind::Dialect(def.instance(|_| None))));
                };
                let value = first.spelling.convert(literal)?;
                Some(Attr::new(AttrKind::Dialect(def.instance(|name| (name == first.name).then_some(value)))))
            }
            _ => Some(literal),
        }
    }
}
