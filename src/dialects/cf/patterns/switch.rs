//! Patterns of `cf.switch`.

use rustc_hash::FxHashSet;

use super::edge::{Edge, only_branch_to};
use crate::data::constant::Number;
use crate::data::{Attr, Type};
use crate::dialects::cf::ops::Switch;
use crate::ir::typed::{Ints, List, Values};
use crate::ir::{Block, Ir};
use crate::rewrite::hooks::{Patterns, pattern};
use crate::rewrite::{Rewriter, constant_of};

pub const SWITCH: Patterns = Patterns(&[
    pattern!("SimplifySwitchWithOnlyDefault", take_only_default),
    pattern!("DropSwitchCasesThatMatchDefault", drop_cases_like_default),
    pattern!("SimplifyConstSwitchValue", take_constant_case),
    pattern!("SimplifyPassThroughSwitch", shorten_edges),
    pattern!("SimplifySwitchFromSwitchOnSameCondition", repeat_earlier_case),
    pattern!("SimplifySwitchFromDefaultSwitchOnSameCondition", drop_excluded_cases),
]);

struct Table {
    default: Edge,
    cases: Vec<(Number, Edge)>,
}

impl Table {
    fn of(ir: &Ir, op: &Switch) -> Option<Self> {
        let mut edges = Edge::all_of(ir.op(op.id)).into_iter();
        let numbers = op.case_values.map_or(Some(Default::default()), Attr::numbers)?;
        Some(Self { default: edges.next()?, cases: numbers.iter().cycle().cloned().zip(edges).collect() })
    }

    fn edge_for(&self, number: &Number) -> &Edge {
        self.cases.iter().find(|case| case.0 == *number).map_or(&self.default, |case| &case.1)
    }

    /// Replaces `op` with a switch on this table.
    fn install(self, rw: &mut Rewriter, op: &Switch) -> Option<()> {
        let (numbers, edges): (Vec<Number>, Vec<Edge>) = self.cases.into_iter().unzip();
        let ty = Type::vector(&[numbers.len() as i64], rw.ty(op.flag));
        let new = Switch::new()
            .flag(op.flag)
            .default_destination(self.default.block)
            .default_operands(self.default.values)
            .case_values(if numbers.is_empty() { None } else { Attr::of_numbers(&numbers, ty) })
            .case_destinations(edges.iter().map(|edge| edge.block).collect::<List<Block>>())
            .case_operand_segments(edges.iter().map(|edge| edge.values.len() as i64).collect::<Ints>())
            .case_operands(edges.into_iter().flat_map(|edge| edge.values).collect::<Values>());
        rw.replace_with(op.id, new);
        Some(())
    }

    /// As `install`, if that drops any case.
    fn install_without(
        mut self,
        rw: &mut Rewriter,
        op: &Switch,
        drops: impl Fn(&(Number, Edge)) -> bool,
    ) -> Option<()> {
        self.cases.retain(|case| !drops(case));
        (self.cases.len() < op.case_destinations.len()).then_some(())?;
        self.install(rw, op)
    }
}

fn take_only_default(rw: &mut Rewriter, op: Switch) -> Option<()> {
    op.case_destinations.is_empty().then_some(())?;
    Edge { block: op.default_destination, values: op.default_operands }.take(rw, op.id)
}

fn drop_cases_like_default(rw: &mut Rewriter, op: Switch) -> Option<()> {
    let table = Table::of(rw, &op)?;
    let default = table.default.clone();
    table.install_without(rw, &op, |case| case.1 == default)
}

fn take_constant_case(rw: &mut Rewriter, op: Switch) -> Option<()> {
    let number = constant_of(rw.defining_op(op.flag)?)?.splat()?.converted(rw.ty(op.flag))?;
    Table::of(rw, &op)?.edge_for(&number).take(rw, op.id)
}

fn shorten_edges(rw: &mut Rewriter, op: Switch) -> Option<()> {
    let mut table = Table::of(rw, &op)?;
    let edges = table.cases.iter_mut().map(|case| &mut case.1).chain([&mut table.default]);
    edges.fold(false, |changed, edge| edge.shorten(rw) | changed).then_some(())?;
    table.install(rw, &op)
}

/// The table of a switch on the same flag that alone leads here, and the case that does; `None` for its default.
fn earlier_choice(ir: &Ir, op: &Switch) -> Option<(Table, Option<usize>)> {
    let branch = only_branch_to(ir, ir.op(op.id).block()?)?;
    let earlier = Some(ir.op(branch.op)).filter(|earlier| earlier.operands().first() == Some(&op.flag))?;
    Some((Table::of(ir, &Switch::of(earlier)?)?, branch.index.checked_sub(1)))
}

fn repeat_earlier_case(rw: &mut Rewriter, op: Switch) -> Option<()> {
    let (earlier, case) = earlier_choice(rw, &op)?;
    Table::of(rw, &op)?.edge_for(&earlier.cases.get(case?)?.0).take(rw, op.id)
}

fn drop_excluded_cases(rw: &mut Rewriter, op: Switch) -> Option<()> {
    let (earlier, None) = earlier_choice(rw, &op)? else { return None };
    let excluded: FxHashSet<_> = earlier.cases.iter().map(|case| case.0.signed()).collect();
    Table::of(rw, &op)?.install_without(rw, &op, |case| excluded.contains(&case.0.signed()))
}
