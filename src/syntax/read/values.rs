//! The names of values: uses, definitions, and uses that come first.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::bindings::{Binding, Bindings, NameKey};
use super::tree::Node;
use super::{Reader, Result, TokenKind};
use crate::data::{Location, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, Value};
use crate::sorting::Sorting;

/// `%name` or `%name#2`, before it is looked up.
#[derive(Clone, Copy)]
pub struct Use {
    name: NameKey,
    number: u32,
    start: u32,
    length: u32,
}

impl Use {
    pub fn offset(self) -> usize {
        self.start as usize
    }

    /// Equal for uses of one value.
    pub fn key(self) -> (NameKey, u32) {
        (self.name, self.number)
    }

    fn error(self, text: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Location::at(self.offset()), text)
    }
}

/// An argument of an entry block, declared by its op's custom form before the region.
#[derive(Clone, Copy)]
pub struct Argument {
    pub name: Use,
    pub ty: Type,
    pub location: Location,
}

/// Each name before the `=` of an op, and how many results it covers.
pub(super) type ResultNames = SmallVec<[(Use, usize); 2]>;

pub type Uses = SmallVec<[Use; 8]>;

pub(super) struct Values {
    bindings: Bindings,
    /// The values in scope with their names, innermost last. The values of one name are adjacent.
    bound: Vec<(NameKey, Value)>,
    /// Values that were used before their definition, with the first use.
    forward: FxHashMap<(NameKey, u32), (Value, Use)>,
    /// The bindings whose names may be defined again, by their first values.
    reusable: FxHashSet<u32>,
}

impl Values {
    pub fn for_text(bytes: usize) -> Self {
        let (bound, forward, reusable) = Default::default();
        Self { bindings: Bindings::for_text(bytes), bound, forward, reusable }
    }

    /// Whether no value is in scope or waits for its definition.
    pub fn is_empty(&self) -> bool {
        self.bound.is_empty() && self.forward.is_empty()
    }

    /// A mark for `leave_scope`.
    pub fn scope(&self) -> usize {
        self.bound.len()
    }

    pub fn binding(&self, name: Use) -> Option<Binding> {
        self.bindings.get(name.name)
    }

    /// Gives a name to a value, whatever it stood for.
    pub fn bind_over(&mut self, name: Use, value: Value) -> Binding {
        let binding = Binding { first: self.bound.len() as u32, count: 1, defined_at: name.start };
        self.bound.push((name.name, value));
        self.restore(name, binding);
        binding
    }

    pub fn restore(&mut self, name: Use, binding: Binding) {
        self.bindings.insert(name.name, binding);
    }

    pub fn set_reusable(&mut self, binding: Binding, is_reusable: bool) {
        _ = if is_reusable { self.reusable.insert(binding.first) } else { self.reusable.remove(&binding.first) };
    }

    pub fn leave_scope(&mut self, scope: usize) {
        for (name, _) in self.bound.drain(scope..) {
            self.bindings.remove(name);
        }
    }
}

impl Reader<'_> {
    pub fn at_value(&self) -> bool {
        self.kind() == TokenKind::Value
    }

    /// Takes the current `%name`, without any `#2`.
    pub(super) fn value_name(&mut self) -> Use {
        let token = self.take();
        self.use_at(token.start..token.end(), 0)
    }

    /// The use that this part of the text is, with the number after its `#`.
    #[inline(always)]
    pub(super) fn use_at(&mut self, span: Range<usize>, number: u32) -> Use {
        let name = self.values.bindings.key(&self.lexer.text.as_bytes()[span.start..], span.len());
        Use { name, number, start: span.start as u32, length: span.len() as u32 }
    }

    pub fn value(&mut self) -> Result<Use> {
        if !self.at_value() {
            return Err(self.expected("SSA operand"));
        }
        let mut value = self.value_name();
        if self.kind() == TokenKind::Hash && self.peek().as_bytes()[1].is_ascii_digit() {
            let token = self.take();
            value.number = self.result_number(token.start..token.end())?;
        }
        Ok(value)
    }

    pub(super) fn build_use(&mut self, node: Node) -> Result<Use> {
        let mut parts = node.children();
        let name = parts.required().range();
        let number = parts.next().map_or(Ok(0), |number| self.result_number(number.range()))?;
        Ok(self.use_at(name, number))
    }

    /// The number of the `#2` that this part of the text is.
    fn result_number(&self, span: Range<usize>) -> Result<u32> {
        let digits = &self.lexer.text[span.start + 1..span.end];
        digits.parse().map_err(|_| self.error_at(span.start, "invalid SSA value result number"))
    }

    /// Any number of values with commas between them. A comma before anything else stays.
    pub fn values(&mut self) -> Result<Uses> {
        let mut values = Uses::new();
        while if values.is_empty() { self.at_value() } else { self.eat_comma_before(|input| input.at_value()) } {
            values.push(self.value()?);
        }
        Ok(values)
    }

    /// `%a : type`.
    pub fn typed_value(&mut self) -> Result<(Use, Type)> {
        Ok((self.value()?, self.colon_type()?))
    }

    fn spelled(&self, value: Use) -> &str {
        &self.lexer.text[value.offset()..][..value.length as usize]
    }

    /// The value that a use names, which must have this type.
    pub fn resolve(&mut self, value: Use, ty: Type) -> Result<Value> {
        self.trace.uses.push((value, ty));
        self.value_of(value, ty)
    }

    #[inline(always)]
    pub(super) fn value_of(&mut self, value: Use, ty: Type) -> Result<Value> {
        let (found, earlier) = match self.values.bindings.get(value.name) {
            Some(binding) if value.number < binding.count => {
                (self.values.bound[(binding.first + value.number) as usize].1, binding.defined_at)
            }
            _ => self.awaited_value(value, ty)?,
        };
        if self.agree(found, ty) { Ok(found) } else { Err(self.type_conflict(value, ty, found, earlier)) }
    }

    /// What stands for a value that is not defined yet, and where it was first used.
    #[cold]
    fn awaited_value(&mut self, value: Use, ty: Type) -> Result<(Value, u32)> {
        if self.is_in_scope(value) {
            return Err(value.error("reference to invalid result number"));
        }
        let entry = self.values.forward.entry(value.key()).or_insert_with(|| (self.ir.forward_value(ty), value));
        Ok((entry.0, entry.1.start))
    }

    #[cold]
    fn type_conflict(&self, value: Use, ty: Type, found: Value, earlier: u32) -> Diagnostic {
        let (name, prior) = (self.spelled(value), self.ir.ty(found));
        let text = format!("use of value '{name}' expects different type than prior uses: '{ty}' vs '{prior}'");
        value.error(text).with_note(Location::at(earlier as usize), "prior use here")
    }

    /// The type of the value that a use names, if the text has defined or used it already.
    pub fn defined_type(&mut self, value: Use) -> Option<Type> {
        self.trace.depends_on_names = true;
        let found = match self.values.binding(value).filter(|binding| value.number < binding.count) {
            Some(binding) => self.values.bound[(binding.first + value.number) as usize].1,
            None => self.values.forward.get(&value.key())?.0,
        };
        Some(self.ir.ty(found))
    }

    /// Whether a value may have this type. An unknown type agrees with any, and is then known.
    #[inline]
    fn agree(&mut self, value: Value, ty: Type) -> bool {
        let known = self.ir.ty(value);
        if known != ty && known.is_unknown() {
            self.ir.set_type(value, ty);
        }
        known == ty || known.is_unknown() || ty.is_unknown()
    }

    pub(super) fn is_in_scope(&self, name: Use) -> bool {
        self.values.binding(name).is_some()
    }

    /// Whether the name has been used, and waits for its definition.
    pub(super) fn is_awaited(&self, name: Use) -> bool {
        self.values.forward.contains_key(&name.key())
    }

    /// Where a name that waits for its definition was first used.
    pub(super) fn earlier_use(&self, name: Use) -> Option<Location> {
        self.values.forward.get(&name.key()).map(|(_, first)| Location::at(first.offset()))
    }

    /// Where a name was defined, if that forbids another definition.
    pub(super) fn rival_definition(&self, name: Use) -> Option<Location> {
        let binding = self.values.binding(name).filter(|binding| !self.values.reusable.contains(&binding.first))?;
        Some(Location::at(binding.defined_at as usize))
    }

    /// Lets `%name` or `%name#2` stand for a value of this type, which the text need not define.
    pub(super) fn assume_value(&mut self, spelling: &str, ty: Type) {
        let (name, number) = spelling.split_once('#').unwrap_or((spelling, "0"));
        let name = self.values.bindings.key(name.as_bytes(), name.len());
        let value = Use { name, number: number.parse().unwrap_or(0), start: 0, length: 0 };
        self.values.forward.insert(value.key(), (self.ir.forward_value(ty), value));
    }

    pub(super) fn redefinition(&self, name: Use, text: &str) -> Diagnostic {
        name.error(text.replace("{}", self.spelled(name)))
    }

    /// Gives a name to values that have no uses yet.
    pub(super) fn define(&mut self, name: Use, values: &[Value]) -> Result<()> {
        self.define_with_name(name, values, self.options.keep_names)
    }

    /// Gives names to a new op's results, in order. Each name comes with how many results it covers.
    pub(super) fn name_results(&mut self, op: Op, names: &[(Use, usize)], keeps_names: bool) -> Result<()> {
        let mut first = 0;
        for &(name, count) in names {
            self.name_result_group(op, name, first..first + count, keeps_names)?;
            first += count;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn name_result_group(&mut self, op: Op, name: Use, group: Range<usize>, keeps_name: bool) -> Result<()> {
        if !self.guesses.are_settled() {
            self.check_guesses(name);
        }
        match self.ir.op(op).results()[group] {
            [only] => self.define_with_name(name, &[only], keeps_name),
            ref several => self.define_with_name(name, &Vec::from(several), keeps_name),
        }
    }

    /// As `define`. With `keeps_name`, the IR remembers how the name is spelled.
    fn define_with_name(&mut self, name: Use, values: &[Value], keeps_name: bool) -> Result<()> {
        let binding =
            Binding { first: self.values.bound.len() as u32, count: values.len() as u32, defined_at: name.start };
        if let Some(earlier) = self.values.bindings.insert(name.name, binding)
            && !self.values.reusable.contains(&earlier.first)
        {
            let earlier = Location::at(earlier.defined_at as usize);
            return Err(self
                .redefinition(name, "redefinition of SSA value '{}'")
                .with_note(earlier, "previously defined here"));
        }
        for (number, &value) in values.iter().enumerate() {
            let value =
                if self.values.forward.is_empty() { value } else { self.meet_earlier_uses(name, number, value)? };
            self.values.bound.push((name.name, value));
            if keeps_name && number == 0 {
                self.ir.original.value_names.insert(value, crate::data::Name::new(&self.spelled(name)[1..]));
            }
        }
        Ok(())
    }

    fn meet_earlier_uses(&mut self, name: Use, number: usize, value: Value) -> Result<Value> {
        let Some((forward, first_use)) = self.values.forward.remove(&(name.name, number as u32)) else {
            return Ok(value);
        };
        if !self.agree(value, self.ir.ty(forward)) {
            let text =
                format!("definition of SSA value '{}#{number}' has type '{}'", self.spelled(name), self.ir.ty(value));
            let note = format!("previously used here with type '{}'", self.ir.ty(forward));
            return Err(name.error(text).with_note(Location::at(first_use.offset()), note));
        }
        self.ir.resolve_forward(forward, value);
        Ok(forward)
    }

    /// Reports each value that was used and never defined.
    pub(super) fn check_values_defined(&self) -> Result<()> {
        let mut undefined: Vec<Use> = self.values.forward.values().map(|entry| entry.1).collect();
        undefined.order_by_key(|value| value.start);
        let errors = undefined.into_iter().map(|value| value.error("use of undeclared SSA value name"));
        errors.reduce(Diagnostic::then).map_or(Ok(()), Err)
    }
}
