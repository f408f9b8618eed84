//! `inline`: replaces calls with the bodies of their callees, and erases the private functions that this leaves unused.
//!
//! Callees come before their callers. Each cycle of the call graph is cleaned up and inlined into in turn, until that
//! changes nothing or the rounds run out.

mod calls;
mod graph;
mod inliner;
mod legality;
mod parts;
mod settings;
mod splice;
mod survey;
mod uses;

use self::graph::Graph;
use self::inliner::Inliner;
use self::settings::{OPTIONS, Settings};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::pass::{Divider, Options, Pass, PassContext, PassInfo, RewritePass, Transform};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// One run inlines at most this many ops, and `OPS_PER_OP` for each that it is given.
const FREE_OPS: usize = 500_000;
const OPS_PER_OP: usize = 20;

pub static PASS: Inline = Inline(RewritePass {
    info: &PassInfo {
        name: "inline",
        title: "InlinerPass",
        summary: "Replace calls with the bodies of their callees",
        options: OPTIONS,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let settings = Settings::of(options)?;
        Ok(Box::new(move |rw, op, context| run(rw, op, context, &settings)))
    },
});

/// The pass, with its way to divide a module.
pub struct Inline(RewritePass);

impl Pass for Inline {
    fn info(&self) -> &'static PassInfo {
        self.0.info
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        self.0.run(ir, op, context)
    }

    fn prepare(&'static self, options: &Options) -> Result<Box<Transform>, String> {
        self.0.prepare(options)
    }

    fn divider(&self) -> Option<Divider> {
        Some(parts::divide)
    }
}

fn run(rw: &mut Rewriter, root: Op, context: &mut PassContext, settings: &Settings) -> Result<(), Diagnostic> {
    if !rw.op(root).has_trait(Traits::SYMBOL_TABLE) {
        return Err(rw.op(root).error(" was scheduled to run under the inliner, but does not define a symbol table"));
    }
    let graph = Graph::of(rw.op(root));
    let (cycles, limit) = (graph.callees_first(), FREE_OPS + OPS_PER_OP * graph.size());
    let mut inliner = Inliner::new(settings, graph, limit);
    inliner.start(rw, context)?;
    for cycle in &cycles {
        inliner.take_turn(rw, cycle, context)?;
    }
    inliner.finish(rw, root, Vec::new(), context);
    Ok(())
}
