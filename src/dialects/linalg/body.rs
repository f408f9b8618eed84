//! Builds the body of a named op from the formula in its tag `body`, such as `"add(out, mul(cast(a), cast(b)))"`.

use crate::data::constant::Number;
use crate::data::{Attr, Location, LocationKind, Type};
use crate::ir::{Build, Cursor, Ir, Region, Value};

pub struct Formula {
    pub text: &'static str,
    /// The function that `self` stands for.
    pub own_function: &'static str,
    /// Whether `cast` reads integers as unsigned.
    pub is_unsigned: bool,
}

const UNARY: [(&str, &str); 11] = [
    ("abs", "math.absf"),
    ("ceil", "math.ceil"),
    ("erf", "math.erf"),
    ("exp", "math.exp"),
    ("floor", "math.floor"),
    ("log", "math.log"),
    ("negf", "arith.negf"),
    ("round", "math.round"),
    ("rsqrt", "math.rsqrt"),
    ("sqrt", "math.sqrt"),
    ("tanh", "math.tanh"),
];

/// The ops for floats, integers, `i1` and complex numbers, and what is unsupported where one is missing.
const BINARY: [(&str, [&str; 4], &str); 10] = [
    ("add", ["arith.addf", "arith.addi", "arith.ori", "complex.add"], ""),
    ("sub", ["arith.subf", "arith.subi", "", "complex.sub"], "sub with bools"),
    ("mul", ["arith.mulf", "arith.muli", "arith.andi", "complex.mul"], ""),
    ("div", ["arith.divf", "arith.divsi", "", "complex.div"], "div with bools"),
    ("div_unsigned", ["", "arith.divui", "", ""], "unsigned div not on uint"),
    ("max_signed", ["arith.maximumf", "arith.maxsi", "arith.maxsi", ""], "max of complex numbers"),
    ("min_signed", ["arith.minimumf", "arith.minsi", "arith.minsi", ""], "min of complex numbers"),
    ("max_unsigned", ["", "arith.maxui", "", ""], "unsigned max not on uint"),
    ("min_unsigned", ["", "arith.minui", "", ""], "unsigned min not on uint"),
    ("powf", ["math.powf"; 4], ""),
];

type Result<T> = std::result::Result<T, String>;

impl Formula {
    /// That of an op which applies one function to its inputs.
    pub fn applying(function: &'static str) -> Self {
        let text = match function {
            "select" => "self(a, b, c)",
            _ if BINARY.iter().any(|entry| entry.0 == function) => "self(a, b)",
            _ => "self(a)",
        };
        Self { text, own_function: function, is_unsigned: false }
    }

    /// How many inputs it names.
    pub fn input_count(&self) -> usize {
        self.text.split(['(', ',', ')', ' ']).filter_map(input_position).max().map_or(0, |last| last + 1)
    }

    /// A region with arguments of these types, of which the last is `out`. Its ops have no location, but their errors
    /// point at `place`.
    pub fn build(&self, ir: &mut Ir, arguments: &[Type], place: Location) -> Result<Region> {
        let (region, location) = (ir.new_region(), place.with_written(Attr::location(LocationKind::Unknown)));
        let block = ir.add_block(region, arguments, location);
        let arguments = ir.arguments(block).to_vec();
        let mut builder = Builder { ir, cursor: Cursor::at_end(block, location), arguments, formula: self };
        let (mut values, mut calls) = (Vec::new(), Vec::new());
        for piece in self.text.split_inclusive(['(', ',', ')']) {
            let word = piece.trim_matches(['(', ',', ')', ' ']);
            if piece.ends_with('(') {
                calls.push((word, values.len()));
            } else if !word.is_empty() {
                values.push(builder.leaf(word).ok_or_else(|| unknown(word))?);
            }
            if let Some((function, start)) = calls.pop_if(|_| piece.ends_with(')')) {
                let operands = values.split_off(start);
                values.push(builder.call(function, &operands)?);
            }
        }
        builder.cursor.build(builder.ir, Build::new("linalg.yield").operands_at(0, values));
        Ok(region)
    }
}

fn input_position(word: &str) -> Option<usize> {
    if let &[letter @ b'a'..=b'z'] = word.as_bytes() { Some(usize::from(letter - b'a')) } else { None }
}

fn unknown(word: &str) -> String {
    format!("has a 'body' in its table in which '{word}' has no meaning")
}

struct Builder<'a> {
    ir: &'a mut Ir,
    cursor: Cursor,
    arguments: Vec<Value>,
    formula: &'a Formula,
}

impl Builder<'_> {
    fn leaf(&mut self, word: &str) -> Option<Value> {
        if word == "out" {
            return self.arguments.last().copied();
        }
        if let Some(position) = input_position(word) {
            return self.arguments.get(position).copied();
        }
        if let Some(counter) = word.strip_prefix("index") {
            let index = Build::new("linalg.index").attr("dim", Attr::i64(counter.parse().ok()?));
            return Some(self.cursor.value(self.ir, index));
        }
        match word.parse() {
            Ok(integer) => Some(self.constant(Attr::i64(integer))),
            Err(_) => self.float(word.parse().ok()?, Type::from_keyword("f64")?),
        }
    }

    fn call(&mut self, function: &str, operands: &[Value]) -> Result<Value> {
        let function = if function == "self" { self.formula.own_function } else { function };
        let out = self.arguments.last().map(|&out| self.ir.ty(out));
        match (function, operands, out) {
            ("cast", &[value], Some(ty)) => Ok(self.cast(value, ty, self.formula.is_unsigned)),
            ("cast_unsigned", &[value], Some(ty)) => Ok(self.cast(value, ty, true)),
            ("select", &[_, chosen, _], _) => Ok(self.op("arith.select", operands, self.ir.ty(chosen))),
            (_, &[value], _) => match Type::from_keyword(function) {
                Some(ty) => Ok(self.cast(value, ty, false)),
                None => self.unary(function, value),
            },
            (_, &[lhs, rhs], _) => self.binary(function, lhs, rhs),
            _ => Err(unknown(function)),
        }
    }

    fn unary(&mut self, function: &str, value: Value) -> Result<Value> {
        let ty = self.ir.ty(value);
        let unsupported = || "unsupported non numeric type".to_owned();
        match function {
            _ if !ty.is_float() => Err(unsupported()),
            "square" => self.binary("mul", value, value),
            "reciprocal" => {
                let one = self.float(1.0, ty).ok_or_else(unsupported)?;
                self.binary("div", one, value)
            }
            _ => {
                let (_, name) = UNARY.iter().find(|entry| entry.0 == function).ok_or_else(|| unknown(function))?;
                Ok(self.op(name, &[value], ty))
            }
        }
    }

    fn binary(&mut self, function: &str, lhs: Value, rhs: Value) -> Result<Value> {
        let (_, names, lack) = BINARY.iter().find(|entry| entry.0 == function).ok_or_else(|| unknown(function))?;
        let (left, right) = (self.ir.ty(lhs), self.ir.ty(rhs));
        let both = |holds: fn(Type) -> bool| holds(left) && holds(right);
        let [for_floats, for_integers, for_bits, for_complex] = *names;
        let name = match () {
            () if both(Type::is_float) => for_floats,
            () if both(|ty| ty.is_integer() && ty.width() == Some(1)) => for_bits,
            () if both(Type::is_integer) => for_integers,
            () if both(|ty| ty.complex_element().is_some()) => for_complex,
            () => {
                let expected = "expects allComplex, allFloatingPoint, or allInteger";
                return Err(format!("Cannot build binary Linalg operation: {expected}, got '{left}' and '{right}'"));
            }
        };
        if name.is_empty() {
            Err(format!("unsupported operation: {lack}"))
        } else {
            Ok(self.op(name, &[lhs, rhs], left))
        }
    }

    /// A value that no op converts stays as it is, for the verifier to refuse.
    fn cast(&mut self, value: Value, to: Type, is_unsigned: bool) -> Value {
        let from = self.ir.ty(value);
        if let Some(part) = to.complex_element().filter(|part| part.is_float() && from != to) {
            return self.cast_to_complex(value, to, part, is_unsigned).unwrap_or(value);
        }
        let by_sign = |signed, unsigned| if is_unsigned { unsigned } else { signed };
        let (widens, narrows) = (to.width() > from.width(), to.width() < from.width());
        let name = match (from.is_integer(), from.is_float(), to.is_integer(), to.is_float()) {
            (true, _, true, _) if widens => by_sign("arith.extsi", "arith.extui"),
            (true, _, true, _) if narrows => "arith.trunci",
            (true, _, _, true) => by_sign("arith.sitofp", "arith.uitofp"),
            (_, true, true, _) => by_sign("arith.fptosi", "arith.fptoui"),
            (_, true, _, true) if widens => "arith.extf",
            (_, true, _, true) if narrows => "arith.truncf",
            (_, _, true, _) if from.is_index() => "arith.index_cast",
            _ => return value,
        };
        self.op(name, &[value], to)
    }

    fn cast_to_complex(&mut self, value: Value, to: Type, part: Type, is_unsigned: bool) -> Option<Value> {
        let parts = match self.ir.ty(value).complex_element() {
            Some(own) => {
                let parts = ["complex.re", "complex.im"].map(|name| self.op(name, &[value], own));
                parts.map(|each| self.cast(each, part, is_unsigned))
            }
            None => [self.cast(value, part, is_unsigned), self.float(0.0, part)?],
        };
        Some(self.op("complex.create", &parts, to))
    }

    fn float(&mut self, value: f64, ty: Type) -> Option<Value> {
        Some(self.constant(Attr::of_numbers(&[Number::float(value, ty)?], ty)?))
    }

    fn constant(&mut self, value: Attr) -> Value {
        self.cursor.value(self.ir, Build::new("arith.constant").attr("value", value))
    }

    fn op(&mut self, name: &str, operands: &[Value], result: Type) -> Value {
        let groups = operands.iter().enumerate();
        let build = groups.fold(Build::new(name), |build, (group, &operand)| build.operands_at(group, [operand]));
        self.cursor.value(self.ir, build.result(result))
    }
}
