//! `symbol-dce`: erases the symbols that nothing outside can see and no live op refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::{Item, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef, Symbols, Visibility};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::schema::{self, Traits};

pub const STATISTICS: &[(&str, &str)] = &[("num-dce'd", "Symbols erased")];

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "symbol-dce",
        title: "SymbolDCE",
        summary: "Erase private symbols that are not used",
        statistics: STATISTICS,
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
    let root = rw.op(op);
    if !root.has_trait(Traits::SYMBOL_TABLE) {
        return Err(root.error(" was scheduled to run under SymbolDCE, but does not define a symbol table"));
    }
    let live = live_symbols(root)?;
    let tables = root.walk().filter(|op| op.has_trait(Traits::SYMBOL_TABLE));
    let symbols = tables.flat_map(OpRef::children).filter(|op| op.is_symbol());
    let dead: Vec<Op> = symbols.map(OpRef::id).filter(|op| !live.contains(op)).collect();
    rw.erase_all(&dead);
    context.count("num-dce'd", dead.len());
    Ok(())
}

struct Liveness<'ir> {
    symbols: Symbols,
    /// The live ops that stand directly in a symbol table.
    live: FxHashSet<Op>,
    /// Those whose references are still to be followed, each with its table.
    pending: Vec<(OpRef<'ir>, OpRef<'ir>)>,
    /// The tables whose symbols nothing outside the root can refer to.
    hidden: FxHashSet<Op>,
    /// For each table, the attributes whose references have been followed there.
    followed: FxHashMap<Op, FxHashSet<Item>>,
}

fn live_symbols(root: OpRef) -> Result<FxHashSet<Op>, Diagnostic> {
    let (live, pending, hidden, followed) = Default::default();
    let mut liveness = Liveness { symbols: Symbols::of(root), live, pending, hidden, followed };
    liveness.enter(root, root.parent().is_none());
    while let Some((op, table)) = liveness.pending.pop() {
        liveness.follow(op, table)?;
    }
    Ok(liveness.live)
}

impl<'ir> Liveness<'ir> {
    /// Marks what is live in a table whether or not anything refers to it.
    fn enter(&mut self, table: OpRef<'ir>, in_hidden: bool) {
        let hidden = in_hidden || !table.is_symbol() || table.visibility() == Visibility::Private;
        if hidden {
            self.hidden.insert(table.id());
        }
        for op in table.children() {
            let is_unseen = op.visibility() == Visibility::Private || hidden && op.visibility() == Visibility::Nested;
            // A symbol that has results may be used through them.
            if !op.is_symbol() || !is_unseen || op.results().iter().any(|&result| op.ir.is_used(result)) {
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
            for attr in op.attrs().iter().filter(|attr| attr.value.has_symbols()) {
                let mut references = Vec::new();
                attr.value.for_each_symbol(self.followed.entry(table.id()).or_default(), |each| references.push(each));
                references.into_iter().for_each(|each| self.mark_path(table, each.as_symbol().unwrap_or_default()));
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

/// Custom syntax without a table is exempt: taking what it names for outer symbols can only keep too much.
fn may_be_unknown_table(op: OpRef) -> bool {
    let def = op.def();
    !def.registered && !op.is_passed_through() && op.regions().len() == 1 && !schema::is_upstream_dialect(def.dialect)
}
