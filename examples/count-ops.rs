//! `opt` with a pass of one's own, which notes on each function how many ops it holds.
//!
//!     cargo run --example count-ops -- --count-ops=dialect=arith in.mlir

use std::process::ExitCode;

use opt::{Attr, Diagnostic, Ir, Op, OptionKind, Pass, PassContext, PassInfo, PassOption};

fn main() -> ExitCode {
    opt::main(&[&CountOps])
}

struct CountOps;

impl Pass for CountOps {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "count-ops",
            title: "CountOps",
            summary: "Note on each function how many ops it holds",
            anchor: Some("func.func"),
            options: &[PassOption {
                name: "dialect",
                kind: OptionKind::Text,
                default: "",
                summary: "Count only the ops of this dialect",
            }],
            self_contained: true,
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, function: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let dialect = context.options.text("dialect");
        let ops = ir.op(function).descendants();
        let count = ops.filter(|op| dialect.is_empty() || op.name().split('.').next() == Some(dialect)).count();
        ir.set_attr(function, "example.ops", Attr::i64(count as i64));
        Ok(())
    }
}
