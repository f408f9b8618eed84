//! Checks that IR is valid: its structure, what its tables say, dominance and symbols.
//!
//! Invariant: an op's counts and constraints are checked before any hook sees it, and so are those of the ops round it.
//! Invariant: errors come in LLVM's order, one for each isolated op that fails, whatever the number of threads.

mod constraints;
pub mod hooks;
mod operands;
mod rules;
mod traits;

use crate::data::deeper;
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Ir, Op, OpRef, Region, SymbolTable, Symbols};
use crate::parallel::{self, OPS_PER_THREAD};
use crate::schema::Traits;
use crate::syntax::describe_op;
use hooks::{StrictRules, VerifySymbols};
use operands::Scope;
use rules::Unchecked;
pub use traits::{check_signature, have_compatible_shapes};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

#[derive(Clone, Copy, Default)]
pub struct VerifyOptions {
    pub allow_unregistered: bool,
    pub strict: StrictRules,
}

/// Verifies an op and all inside it. Uses of symbols are checked only within a symbol table that is verified too.
///
/// In an isolated op that has not changed since it passed, only the uses of symbols are checked again.
pub fn verify(ir: &Ir, op: Op, options: &VerifyOptions) -> Result {
    // A strict rule may look at any op.
    let (op, has_same_surroundings) = (ir.op(op), options.strict.is_empty());
    let mut verifier = Verifier { may_use_threads: true, ..Verifier::new(*options, has_same_surroundings) };
    verifier.isolated(op)?;
    let mut symbols = Symbols::default();
    verifier.tables.into_iter().for_each(|(owner, table)| symbols.add(owner, table));
    let is_covered = |user: &OpRef| {
        op.has_trait(Traits::SYMBOL_TABLE)
            || user.ancestors().take_while(|&above| above != op).any(|above| above.has_trait(Traits::SYMBOL_TABLE))
    };
    let threads = parallel::batch_count(verifier.symbol_users.len(), OPS_PER_THREAD / 16);
    let outcomes = parallel::map_batches(&verifier.symbol_users, threads, |users| {
        users.iter().copied().filter(is_covered).try_for_each(|user| check_symbol_uses(user, &symbols))
    });
    outcomes.into_iter().collect()
}

fn check_symbol_uses(user: OpRef, symbols: &Symbols) -> Result {
    let mut rules = user.def().symbol_rules.iter().filter_map(|hook| hook.get::<VerifySymbols>());
    rules.try_for_each(|rule| rule.0(user, symbols))
}

struct Verifier<'ir> {
    options: VerifyOptions,
    /// Only the outermost list of isolated ops that is worth it is shared out.
    may_use_threads: bool,
    /// Whether the ops round the current one are as they were when they last passed.
    has_same_surroundings: bool,
    tables: Vec<(Op, SymbolTable)>,
    symbol_users: Vec<OpRef<'ir>>,
}

impl<'ir> Verifier<'ir> {
    fn new(options: VerifyOptions, has_same_surroundings: bool) -> Self {
        Self { options, may_use_threads: false, has_same_surroundings, tables: Vec::new(), symbol_users: Vec::new() }
    }

    /// One for another thread.
    fn fork(&self) -> Self {
        Self::new(self.options, self.has_same_surroundings)
    }

    /// An op whose regions can use no value from outside.
    fn isolated(&mut self, op: OpRef<'ir>) -> Result {
        if self.has_same_surroundings && op.has_trait(Traits::ISOLATED) && op.is_verified_whole() {
            return self.collect_symbols(op);
        }
        let mut scope = Scope::new(op);
        self.op(op, &mut scope)?;
        scope.finish()
    }

    fn op(&mut self, op: OpRef<'ir>, scope: &mut Scope<'ir>) -> Result {
        let is_unchanged = Unchecked::of(op) != Unchecked::All;
        rules::check(op, self.options)?;
        let def = op.def();
        if !def.symbol_rules.is_empty() {
            self.symbol_users.push(op);
        }
        if op.has_regions() {
            let outer = self.has_same_surroundings;
            self.has_same_surroundings &= is_unchanged;
            let outcome = deeper(|| self.regions(op, scope));
            self.has_same_surroundings = outer;
            outcome?;
            traits::check_after_regions(op)?;
            self.add_table(op)?;
            scope.check_isolation(op)?;
        }
        def.region_rules.iter().try_for_each(|hook| rules::check_hook(op, hook))?;
        if op.has_regions() && !scope.has_fault() {
            op.mark_regions_verified();
        }
        Ok(())
    }

    fn regions(&mut self, op: OpRef<'ir>, scope: &mut Scope<'ir>) -> Result {
        let ir = op.ir;
        let mut isolated = Vec::new();
        for (index, &region) in op.regions().iter().enumerate() {
            check_region(op, index, region)?;
            scope.enter(op, region);
            for &block in ir.blocks(region) {
                check_block_start(op, block)?;
                self.block(block, scope, &mut isolated)?;
                check_block_end(op, region, block)?;
            }
            scope.leave();
        }
        self.all_isolated(&isolated)
    }

    /// Checks the ops of a block, but only lists the isolated ones. A very long block is shared out.
    fn block(&mut self, block: Block, scope: &mut Scope<'ir>, isolated: &mut Vec<OpRef<'ir>>) -> Result {
        let ir = scope.ir();
        let threads = parallel::batch_count(ir.block_length(block), OPS_PER_THREAD);
        if threads == 1 {
            return self.ops(ir.ops(block), scope, isolated);
        }
        let ops: Vec<OpRef> = ir.ops(block).collect();
        let outer = &*scope;
        let outcomes = parallel::map_batches(&ops, threads, |batch| {
            let (mut verifier, mut scope, mut isolated) = (self.fork(), outer.clone(), Vec::new());
            verifier.ops(batch.iter().copied(), &mut scope, &mut isolated).map(|()| (verifier, scope, isolated))
        });
        for outcome in outcomes {
            let (verifier, inner, found) = outcome?;
            self.join(verifier);
            scope.join(inner);
            isolated.extend(found);
        }
        Ok(())
    }

    fn ops(
        &mut self,
        mut ops: impl Iterator<Item = OpRef<'ir>>,
        scope: &mut Scope<'ir>,
        isolated: &mut Vec<OpRef<'ir>>,
    ) -> Result {
        ops.try_for_each(|op| {
            scope.check_operands(op);
            if Unchecked::of(op) == Unchecked::Nothing {
                return Ok(());
            }
            if op.has_trait(Traits::ISOLATED) && op.has_regions() {
                isolated.push(op);
                return Ok(());
            }
            self.op(op, scope)
        })
    }

    fn join(&mut self, other: Self) {
        self.tables.extend(other.tables);
        self.symbol_users.extend(other.symbol_users);
    }

    /// Notes the symbol tables and the users of symbols in an op that is known to be valid otherwise.
    fn collect_symbols(&mut self, isolated: OpRef<'ir>) -> Result {
        isolated.walk().try_for_each(|op| {
            self.symbol_users.extend((!op.def().symbol_rules.is_empty()).then_some(op));
            if op.has_regions() { self.add_table(op) } else { Ok(()) }
        })
    }

    fn add_table(&mut self, op: OpRef) -> Result {
        if op.has_trait(Traits::SYMBOL_TABLE) {
            self.tables.push((op.id(), SymbolTable::checked(op)?));
        } else if op.is_passed_through() {
            self.tables.push((op.id(), SymbolTable::of(op)));
        }
        Ok(())
    }

    fn all_isolated(&mut self, ops: &[OpRef<'ir>]) -> Result {
        let Some(first) = ops.first() else { return Ok(()) };
        let threads = if self.may_use_threads && ops.len() > 1 {
            parallel::batch_count(first.ir.op_count(), OPS_PER_THREAD)
        } else {
            1
        };
        if threads == 1 {
            return all_errors(ops.iter().map(|&op| self.isolated(op)));
        }
        let outcomes = parallel::map_batches(ops, threads, |batch| {
            let mut verifier = self.fork();
            (verifier.all_isolated(batch), verifier)
        });
        all_errors(outcomes.into_iter().map(|(outcome, verifier)| {
            self.join(verifier);
            outcome
        }))
    }
}

fn all_errors(outcomes: impl Iterator<Item = Result>) -> Result {
    outcomes.filter_map(Result::err).reduce(Diagnostic::then).map_or(Ok(()), Err)
}

fn check_region(op: OpRef, index: usize, region: Region) -> Result {
    let blocks = op.ir.blocks(region);
    if op.has_trait(Traits::GRAPH) && blocks.len() > 1 {
        return Err(op.error(format!("expects graph region #{index} to have 0 or 1 blocks")));
    }
    if blocks.iter().any(|&block| op.ir.block_successors(block).contains(&blocks[0])) {
        return Err(op.plain_error("entry block of region may not have predecessors"));
    }
    Ok(())
}

fn needs_terminator(owner: OpRef, block: Block) -> bool {
    let is_only = owner.ir.block_region(block).is_some_and(|region| owner.ir.blocks(region).len() == 1);
    !is_only || owner.def().registered && !owner.has_trait(Traits::NO_TERMINATOR)
}

fn check_block_start(owner: OpRef, block: Block) -> Result {
    if owner.ir.first_op(block).is_none() && needs_terminator(owner, block) {
        return Err(Diagnostic::error(owner.location(), "empty block: expect at least a terminator"));
    }
    Ok(())
}

fn check_block_end(owner: OpRef, region: Region, block: Block) -> Result {
    let Some(last) = owner.ir.last_op(block) else { return Ok(()) };
    if last.successors().iter().any(|&next| owner.ir.block_region(next) != Some(region)) {
        return Err(last.error("branching to block of a different region"));
    }
    if last.def().registered && !last.has_trait(Traits::TERMINATOR) && needs_terminator(owner, block) {
        return Err(last.plain_error(format!("block with no terminator, has {}", describe_op(last))));
    }
    Ok(())
}
