//! The walk: in which order ops are lowered, and by what.

use std::rc::Rc;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::casts::UnrealizedConversionCast;
use super::converter::{Converter, Obstacle, Target};
use super::entries;
use super::patterns::{Legality, Lowering, Lowerings};
use super::reach::{Unreached, split_by_reach};
use crate::data::deeper;
use crate::diagnostic::Diagnostic;
use crate::ir::typed::Values;
use crate::ir::{Block, Ir, Op, OpRef};
use crate::rewrite::fold::{MOST_CHANGES_IN_PLACE, fold};
use crate::rewrite::hooks::{Outcome, Pattern, Patterns};
use crate::rewrite::rewriter::Rewriter;
use crate::schema::{Def, LowerEntry};

pub struct Conversion<'a, T: 'static> {
    pub sets: &'a [&'a Lowerings<T>],
    pub legality: &'a dyn Fn(&T, OpRef) -> Legality,
    /// Whether an op that is not legal is folded before any pattern is tried.
    pub folds: bool,
}

impl<T: Target> Conversion<'_, T> {
    /// Lowers the ops inside `root`.
    pub fn run(&self, rw: &mut Rewriter, root: Op, target: &mut T) -> Result<(), Diagnostic> {
        let mut work = Work::default();
        self.gather(rw.op(root), target, &mut work);
        let mut walk = Walk { conversion: self, cx: Converter::new(rw.reborrow(), target), ways: FxHashMap::default() };
        work.ops.into_iter().for_each(|op| walk.visit(op));
        while let Some(unreached) = work.unreached.pop() {
            if unreached.is_stale(&walk.cx) {
                let mut more = Work { ops: Vec::new(), unreached: work.unreached };
                self.gather_blocks(&walk.cx, &unreached.blocks, walk.cx.target, &mut more);
                more.ops.into_iter().for_each(|op| walk.visit(op));
                work.unreached = more.unreached;
            }
        }
        let mut cx = walk.cx;
        for cast in cx.replacements.commit(&mut cx.rw) {
            let op = cx.op(cast.op);
            let (inputs, ty) = (Values::from(op.operands()), cx.ty(op.results()[0]));
            cx.before(cast.op);
            if let Some(value) = T::materialize(&mut cx, &inputs, ty, cast.original) {
                cx.rw.replace(cast.op, &[value]);
            }
        }
        cx.error.map_or(Ok(()), Err)
    }

    /// The ops to look at, each before those inside it, and each definition before its uses.
    fn gather(&self, holder: OpRef, target: &T, work: &mut Work) {
        for &region in holder.regions() {
            let (reached, unreached) = split_by_reach(holder, region);
            work.unreached.extend(unreached);
            self.gather_blocks(holder.ir, &reached, target, work);
        }
    }

    fn gather_blocks(&self, ir: &Ir, blocks: &[Block], target: &T, work: &mut Work) {
        for op in blocks.iter().flat_map(|&block| ir.ops(block)) {
            let legality = self.legality_of(target, op);
            if matches!(legality, Legality::Unknown | Legality::Illegal)
                || target.folds_casts() && UnrealizedConversionCast::is(op)
            {
                work.ops.push(op.id());
            }
            if op.has_regions() && legality != Legality::LegalWithContents {
                deeper(|| self.gather(op, target, work));
            }
        }
    }

    fn legality_of(&self, target: &T, op: OpRef) -> Legality {
        if UnrealizedConversionCast::is(op) { Legality::Legal } else { (self.legality)(target, op) }
    }

    /// All that may lower ops of this kind, in order. A user's entries come first.
    fn ways_for(&self, op: OpRef) -> Rc<[Way<T>]> {
        let entries = |set: &Lowerings<T>, is_built_in: bool| {
            let dialects = set.entries.filter(|&(from, _)| from == op.def().dialect);
            let all = dialects.map_or(&[][..], |_| op.def().lower_entries()).iter();
            let is_wanted = move |entry: &&LowerEntry| {
                entry.table.is_built_in() == is_built_in && dialects.is_some_and(|(_, to)| to == entry.target.dialect)
            };
            all.filter(is_wanted).map(Way::Entry)
        };
        let of_table = op.def().patterns.iter().filter_map(|hook| hook.get::<Patterns>()).flat_map(|it| it.0);
        let folds = of_table.filter(|pattern| self.folds && T::FOLDING_PATTERNS.contains(&pattern.label));
        let mut ways: Vec<_> = folds.map(Way::Fold).collect();
        ways.extend(self.sets.iter().flat_map(|set| entries(set, false)));
        for set in self.sets {
            ways.extend(set.patterns.iter().filter(|pattern| (pattern.is_for)(op)).map(Way::Pattern));
            ways.extend(entries(set, true));
        }
        ways.into()
    }
}

#[derive(Default)]
struct Work {
    ops: Vec<Op>,
    unreached: Vec<Unreached>,
}

enum Way<T: 'static> {
    /// It only changes the op in place, so the next way is tried too.
    Fold(&'static Pattern),
    Pattern(&'static Lowering<T>),
    Entry(&'static LowerEntry),
}

struct Walk<'a, T: 'static> {
    conversion: &'a Conversion<'a, T>,
    cx: Converter<'a, T>,
    ways: FxHashMap<*const Def, Rc<[Way<T>]>>,
}

impl<T: Target> Walk<'_, T> {
    /// For an op of the input.
    fn visit(&mut self, id: Op) {
        if !UnrealizedConversionCast::is(self.cx.op(id)) {
            self.legalize(id);
        } else if !self.cx.replacements.is_doomed(id) {
            self.fold(id);
        }
    }

    /// Gives whether the op is legal or gone afterwards.
    fn legalize(&mut self, id: Op) -> bool {
        let op = self.cx.op(id);
        if self.cx.error.is_some() || op.is_erased() || op.block().is_none() || self.cx.replacements.is_doomed(id) {
            return true;
        }
        let legality = self.conversion.legality_of(self.cx.target, op);
        if matches!(legality, Legality::Legal | Legality::LegalWithContents) {
            return true;
        }
        if self.conversion.folds && self.fold(id) || self.lower(id) {
            return true;
        }
        if legality == Legality::Illegal {
            let error = illegal(self.cx.op(id), self.cx.obstacle);
            self.cx.fail::<()>(error);
        }
        false
    }

    /// A fold counts only if the constants that it makes can be lowered.
    fn fold(&mut self, op: Op) -> bool {
        let first_new = self.cx.ops_made();
        let mut outcomes = (0..MOST_CHANGES_IN_PLACE).map(|_| fold(&mut self.cx.rw, op));
        let Some(Outcome::Replaceable(values)) = outcomes.find(|it| !matches!(it, Outcome::ChangedInPlace)) else {
            return false;
        };
        let results = self.cx.op(op).results();
        let is_circular = results.iter().zip(&values).any(|(&old, &new)| self.cx.replacements.leads_to(new, old));
        let constants: Vec<Op> = self.made_since(first_new).filter(|&new| !self.cx.op(new).is_erased()).collect();
        if is_circular || !constants.iter().all(|&constant| self.is_legal(constant) || self.lower(constant)) {
            self.cx.rw.erase_all(&constants);
            return false;
        }
        self.cx.replace(op, &values).is_some()
    }

    fn is_legal(&self, op: Op) -> bool {
        self.conversion.legality_of(self.cx.target, self.cx.op(op)) == Legality::Legal
    }

    /// Tries each way in turn, and then legalizes what the one that applied has built.
    fn lower(&mut self, id: Op) -> bool {
        let (op, conversion) = (self.cx.rw.op(id), self.conversion);
        let ways = Rc::clone(self.ways.entry(op.def()).or_insert_with(|| conversion.ways_for(op)));
        (self.cx.op_location, self.cx.obstacle) = (op.location(), None);
        let first_new = self.cx.ops_made();
        let is_lowered = ways.iter().any(|way| self.try_way(way, id));
        for new in self.made_since(first_new) {
            if !self.is_legal(new) {
                deeper(|| self.legalize(new));
            }
        }
        is_lowered
    }

    fn try_way(&mut self, way: &Way<T>, op: Op) -> bool {
        let cx = &mut self.cx;
        let converts_operands = match way {
            Way::Fold(_) => false,
            Way::Entry(entry) if !entries::applies(entry, cx.op(op)) => {
                let property = entries::overlooked_property(entry, cx.op(op));
                cx.obstacle = cx.obstacle.or(property.map(|name| Obstacle::Property(name, entry.target.dialect)));
                return false;
            }
            Way::Entry(_) => true,
            Way::Pattern(pattern) => pattern.converts_operands,
        };
        let casts = cx.replacements.cast_count();
        if converts_operands {
            let operands = Values::from(cx.op(op).operands());
            if cx.types_for(&operands).is_none() {
                return false;
            }
            // In their order, which is that of their casts.
            cx.operands(&operands);
        }
        cx.before(op);
        let outcome = match way {
            Way::Fold(pattern) => (pattern.apply)(cx, op).and(None),
            Way::Entry(entry) => T::lower_by_entry(cx, op, entry),
            Way::Pattern(pattern) => (pattern.apply)(cx, op),
        };
        if outcome.is_none() && cx.error.is_none() {
            cx.replacements.drop_casts_after(&mut cx.rw, casts);
        }
        outcome.is_some() || cx.error.is_some()
    }

    fn made_since(&self, count: usize) -> impl Iterator<Item = Op> + use<T> {
        (count..self.cx.ops_made()).map(Op::new)
    }
}

fn illegal(op: OpRef, obstacle: Option<Obstacle>) -> Diagnostic {
    match obstacle {
        Some(Obstacle::Type(ty)) => op.illegal(&format!("the type '{ty}' cannot be converted")),
        Some(Obstacle::Reason(reason)) => op.illegal(reason),
        Some(Obstacle::Property(name, dialect)) => op.illegal(&format!("no op of '{dialect}' takes its '{name}'")),
        None => op.illegal("this pass has no lowering for it"),
    }
}
