//! What the names of values mean in the text of an op without a table: each is a use, or declares an argument of the
//! op's regions.
//!
//! A name that is not in scope may also be a use of a value that is defined further down. It is first taken for a
//! declaration, and noted as a guess. If a definition proves a guess wrong, the file is read again.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bindings::{Binding, NameKey};
use super::{Reader, Result, Use};
use crate::data::{Location, Name, Type, TypeKind};
use crate::ir::{Block, Value};
use crate::schema::{Def, Traits};
use crate::syntax::template::Piece;

/// A value's name in the op's own text.
pub(super) struct Mention<'src> {
    pub value: Use,
    pub spelling: &'src str,
    /// Its hole in the template.
    pub piece: usize,
    pub place: Place,
    /// It is followed by a type of its own, in brackets: `(%a: i32)`.
    pub is_typed: bool,
    /// It is written like the parameter of a function: `@f(%a: i32)`.
    pub is_parameter: bool,
    /// That type, if it is a builtin one.
    pub declared_type: Option<Type>,
}

/// How much the place of a name looks like that of a declaration.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Place {
    /// `%a#1`
    Use,
    /// `d.for %a {`
    Bare,
    /// `[%a]`, `%a : i32`
    Listed,
    /// `%a = `, `(%a) in`, `as %a`, `(%a: i32)`
    Declaring,
}

/// The values of an op without a table.
pub(super) struct Header<'src> {
    /// Those that are not yet looked up.
    pub mentions: Vec<Mention<'src>>,
    pub operands: Vec<Value>,
    /// Holds the values that the text declares.
    pub declarations: Block,
    declared: Vec<(Use, Binding)>,
    /// The bindings that the op hides, in order.
    hidden: Vec<(Use, Binding)>,
    /// Pairs of positions: a declared value, and the operand that gives it its name.
    pub shadows: Vec<i64>,
}

#[derive(Default)]
pub(super) struct Guesses {
    /// The names that were taken for declarations and may yet prove to be uses, in the order of the text.
    open: Vec<NameKey>,
    places: FxHashMap<NameKey, Vec<(usize, Place)>>,
    /// The offsets of those that did.
    pub uses: FxHashSet<usize>,
}

impl Header<'_> {
    pub fn new(declarations: Block) -> Self {
        let (mentions, operands, declared, hidden, shadows) = Default::default();
        Self { mentions, operands, declarations, declared, hidden, shadows }
    }
}

impl Guesses {
    #[inline]
    pub fn are_settled(&self) -> bool {
        self.open.is_empty()
    }

    /// A mark for `leave_region`.
    pub fn mark(&self) -> usize {
        self.open.len()
    }

    /// Accepts the guesses in a region, which starts at `start`, if it cannot use what is defined after it.
    pub fn leave_region(&mut self, mark: usize, start: usize, is_settled: impl Fn(Place) -> bool) {
        for name in self.open.split_off(mark) {
            let places = self.places.entry(name).or_default();
            let inside = places.split_off(places.partition_point(|guess| guess.0 < start));
            places.extend(inside.into_iter().filter(|guess| !is_settled(guess.1)));
            if places.last().is_some_and(|guess| guess.0 > start) && self.open[mark..].last() != Some(&name) {
                self.open.push(name);
            }
        }
    }
}

impl<'src> Reader<'src> {
    /// Decides what each name so far is. One that is not in scope is declared here if `may_declare` allows its place, is
    /// mere text in a declaration of a function, and is otherwise defined later.
    pub(super) fn look_up_mentions(
        &mut self,
        header: &mut Header<'src>,
        pieces: &mut [Piece],
        may_declare: impl Fn(&Mention) -> bool,
    ) -> Result<()> {
        let mentions = std::mem::take(&mut header.mentions);
        let is_outer: Vec<bool> = mentions.iter().map(|mention| self.is_in_scope(mention.value)).collect();
        for mention in &mentions {
            if may_declare(mention) && self.is_declaration(mention) {
                self.declare(header, mention);
            }
        }
        let is_text = |input: &Self, mention: &Mention| !input.is_in_scope(mention.value);
        let declares_function = mentions.iter().any(|mention| mention.is_parameter && is_text(self, mention));
        let mut shadowing = Vec::new();
        for (mention, is_outer) in mentions.iter().zip(is_outer) {
            if declares_function && is_text(self, mention) {
                pieces[mention.piece] = Piece::Text(Name::new(mention.spelling));
                continue;
            }
            if is_outer && may_declare(mention) && (mention.is_typed || mention.place == Place::Declaring) {
                shadowing.push((mention.value, header.operands.len()));
            }
            header.operands.push(self.resolve(mention.value, Type::new(TypeKind::Unknown))?);
        }
        for (name, operand) in shadowing {
            self.shadow(header, name, operand);
        }
        Ok(())
    }

    fn is_declaration(&self, mention: &Mention) -> bool {
        let is_used_later = self.guesses.uses.contains(&mention.value.offset()) || self.is_awaited(mention.value);
        !self.is_in_scope(mention.value)
            && match mention.place {
                Place::Use => false,
                Place::Bare | Place::Listed => !is_used_later,
                Place::Declaring => true,
            }
    }

    fn declare(&mut self, header: &mut Header, mention: &Mention) {
        let (name, ty) = (mention.value, mention.declared_type.unwrap_or(Type::new(TypeKind::Unknown)));
        let value = self.ir.add_argument(header.declarations, ty, Location::at(name.offset()));
        self.ir.original.value_names.insert(value, Name::new(&mention.spelling[1..]));
        header.declared.push((name, self.values.bind_over(name, value)));
        if mention.place < Place::Declaring {
            self.guesses.open.push(name.key().0);
            self.guesses.places.entry(name.key().0).or_default().push((name.offset(), mention.place));
        }
    }

    /// A name in scope that stands like a declaration may be a use, or an argument that hides the outer value. So it is
    /// made both: the regions see a value of their own, which prints as the operand does.
    fn shadow(&mut self, header: &mut Header, name: Use, operand: usize) {
        let Some(outer) = self.values.binding(name).filter(|binding| binding.count == 1) else { return };
        let position = self.ir.arguments(header.declarations).len();
        let value =
            self.ir.add_argument(header.declarations, Type::new(TypeKind::Unknown), Location::at(name.offset()));
        header.declared.push((name, self.values.bind_over(name, value)));
        header.hidden.push((name, outer));
        header.shadows.extend([position as i64, operand as i64]);
    }

    /// Reads a region after the first, which may use what the op has declared or define those names anew.
    pub(super) fn with_reusable_names<T>(&mut self, header: &Header, read: impl FnOnce(&mut Self) -> T) -> T {
        header.declared.iter().for_each(|&(_, binding)| self.values.set_reusable(binding, true));
        let outcome = read(self);
        for &(name, binding) in &header.declared {
            self.values.set_reusable(binding, false);
            self.values.restore(name, binding);
        }
        outcome
    }

    /// Ends the op's names, from the mark `scope` on.
    pub(super) fn leave_header(&mut self, header: &Header, scope: usize) {
        self.values.leave_scope(scope);
        // Of several bindings of a name, the first is the outer one, unless the op has declared that too.
        for &(name, binding) in header.hidden.iter().rev().filter(|(_, binding)| (binding.first as usize) < scope) {
            self.values.restore(name, binding);
        }
    }

    /// Checks the guesses in the current region against a name that it defines.
    #[cold]
    pub(super) fn check_guesses(&mut self, name: Use) {
        let (Some(places), Some(region)) = (self.guesses.places.get_mut(&name.key().0), self.regions.last()) else {
            return;
        };
        let is_graph = region.owner.is_none_or(|def: &Def| def.has(Traits::GRAPH) || !def.registered);
        for (offset, place) in places.split_off(places.partition_point(|guess| guess.0 < region.start)) {
            if is_graph || place == Place::Bare {
                self.guesses.uses.insert(offset);
            }
        }
    }
}
