//! `symbol-dce`: erases the symbols that nothing outside can see and no live op refers to.

use rustc_hash::FxHashSet;

use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef, Symbols};
use crate::pass::{Pass, PassContext, PassInfo};
use crate::schema::{self, Traits};

pub struct SymbolDce;

impl Pass for SymbolDce {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "symbol-dce",
            title: "SymbolDCE",
            summary: "Erase private symbols that are not used",
            statistics: &[("num-dce'd", "Symbols erased")],
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let root = ir.op(op);
        if !root.has_trait(Traits::SYMBOL_TABLE) {
            return Err(root.error(" was scheduled to run under SymbolDCE, but does not define a symbol table"));
        }
        let live = live_symbols(root)?;
        let tables = root.walk().filter(|op| op.has_trait(Traits::SYMBOL_TABLE));
        let symbols = tables.flat_map(OpRef::children).filter(|&op| is_symbol(op));
        let dead: Vec<Op> = symbols.map(OpRef::id).filter(|op| !live.contains(op)).collect();
        dead.iter().for_each(|&op| ir.detach(op));
        context.count("num-dce'd", dead.len());
        if dead.is_empty() {
            context.mark_unchanged();
        }
        Ok(())
    }
}

struct Liveness<'ir> {
    symbols: Symbols,
    /// The live ops that stand directly in a symbol table.
    live: FxHashSet<Op>,
    /// Those whose references are still to be followed, each with its table.
    pending: Vec<(OpRef<'ir>, OpRef<'ir>)>,
    /// The tables whose symbols nothing outside the root can refer to.
    hidden: FxHashSet<Op>,
}

fn live_symbols(root: OpRef) -> Result<FxHashSet<Op>, Diagnostic> {
    let (live, pending, hidden) = Default::default();
    let mut liveness = Liveness { symbols: Symbols::of(root), live, pending, hidden };
    liveness.enter(root, root.parent().is_none());
    while let Some((op, table)) = liveness.pending.pop() {
        liveness.follow(op, table)?;
    }
    Ok(liveness.live)
}

impl<'ir> Liveness<'ir> {
    /// Marks what is live in a table whether or not anything refers to it.
    fn enter(&mut self, table: OpRef<'ir>, in_hidden: bool) {
        let hidden = in_hidden || !is_symbol(table) || visibility(table) == "private";
        if hidden {
            self.hidden.insert(table.id());
        }
        for op in table.children() {
            let discardable = is_symbol(op) && (visibility(op) == "private" || hidden && visibility(op) == "nested");
            if !discardable {
                self.mark(op, table);
            }
        }
    }

    /// Marks all that `live` and the ops in it refer to.
    fn follow(&mut self, live: OpRef<'ir>, table: OpRef<'ir>) -> Result<(), Diagnostic> {
        let mut walk = live.descendants();
        let mut next = Some(live);
        while let Some(op) = next {
            if may_be_unknown_table(op) {
                return Err(live.plain_error(
                    "operation contains potentially unknown symbol table, meaning that we can't reliable compute \
                     symbol uses",
                ));
            }
            for attr in op.attrs() {
                attr.value
                    .for_each_symbol(|reference| self.mark_path(table, reference.as_symbol().unwrap_or_default()));
            }
            if op.has_trait(Traits::SYMBOL_TABLE) {
                self.enter(op, self.hidden.contains(&table.id()));
                walk.skip_regions();
            }
            next = walk.next();
        }
        Ok(())
    }

    /// Marks each symbol along a reference, if all of it resolves.
    fn mark_path(&mut self, table: OpRef<'ir>, path: &[Name]) {
        let resolve = |owner, &name| self.symbols.child(owner, name);
        let mut next = path.iter().try_fold(table, resolve);
        while let Some(op) = next.filter(|&op| op != table) {
            next = op.parent();
            next.into_iter().for_each(|owner| self.mark(op, owner));
        }
    }

    fn mark(&mut self, op: OpRef<'ir>, table: OpRef<'ir>) {
        if self.live.insert(op.id()) {
            self.pending.push((op, table));
        }
    }
}

fn is_symbol(op: OpRef) -> bool {
    op.has_trait(Traits::SYMBOL | Traits::FUNCTION) && op.symbol_name().is_some()
}

fn visibility(op: OpRef) -> &'static str {
    op.string("sym_visibility").map_or("public", Name::as_str)
}

/// Custom syntax without a table is exempt: taking what it names for outer symbols can only keep too much.
fn may_be_unknown_table(op: OpRef) -> bool {
    let def = op.def();
    !def.registered && !op.is_passed_through() && op.regions().len() == 1 && !schema::is_upstream_dialect(def.dialect)
}
