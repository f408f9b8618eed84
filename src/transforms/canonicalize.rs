//! `canonicalize`: the greedy driver, with the folds, rules and patterns that the tables name.

use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass};
use crate::rewrite::{Ending, Greedy, Simplification};
use crate::schema;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "canonicalize",
        title: "Canonicalizer",
        summary: "Fold, apply each dialect's rules and patterns, and erase dead code",
        options: OPTIONS,
        self_contained: true,
        // Rewrites are counted over the whole module, for this option and for a user's rules that never end.
        divisible: |options| {
            options.integer("max-num-rewrites") < 0 && schema::dialects().iter().all(|dialect| dialect.is_built_in())
        },
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let (greedy, must_converge) = (driver(options), options.flag("test-convergence"));
        Ok(Box::new(move |rw, op, context| match greedy.run(rw, op) {
            Ending::Endless(error) if must_converge => Err(error),
            Ending::Endless(warning) => {
                context.warn(warning);
                Ok(())
            }
            Ending::OutOfIterations if must_converge => Err(rw
                .op(op)
                .plain_error(format!("canonicalize did not converge in {} iterations", greedy.most_iterations))),
            Ending::OutOfIterations => Ok(()),
            Ending::Converged => {
                context.mark_converged();
                Ok(())
            }
        }))
    },
};

const OPTIONS: &[PassOption] = &[
    PassOption {
        name: "disable-patterns",
        kind: OptionKind::List,
        default: "",
        summary: "Labels of rules to leave out",
    },
    PassOption {
        name: "enable-patterns",
        kind: OptionKind::List,
        default: "",
        summary: "Labels of the only rules to apply",
    },
    PassOption { name: "max-iterations", kind: OptionKind::Integer, default: "10", summary: "Most rounds; -1 for any" },
    PassOption {
        name: "max-num-rewrites",
        kind: OptionKind::Integer,
        default: "-1",
        summary: "Most rewrites in a round, folds aside; -1 for any",
    },
    PassOption {
        name: "region-simplify",
        kind: OptionKind::Choice(&["disabled", "normal", "aggressive"]),
        default: "normal",
        summary: "Erase dead blocks and arguments; if aggressive, also merge blocks",
    },
    PassOption {
        name: "test-convergence",
        kind: OptionKind::Bool,
        default: "false",
        summary: "Fail if the rounds run out",
    },
    PassOption {
        name: "top-down",
        kind: OptionKind::Bool,
        default: "true",
        summary: "Start each round at the first op",
    },
];

fn driver(options: &Options) -> Greedy {
    let limit = |name| usize::try_from(options.integer(name)).unwrap_or(usize::MAX);
    // LLVM's labels may have a namespace in front.
    let labels = |name| -> Vec<String> {
        options.list(name).map(|label| label.rsplit_once("::").map_or(label, |(_, last)| last).to_owned()).collect()
    };
    let (disabled, enabled) = (labels("disable-patterns"), labels("enable-patterns"));
    Greedy {
        most_iterations: limit("max-iterations"),
        most_rewrites: limit("max-num-rewrites"),
        is_top_down: options.flag("top-down"),
        simplification: match options.text("region-simplify") {
            "disabled" => Simplification::Disabled,
            "normal" => Simplification::Normal,
            _ => Simplification::Aggressive,
        },
        is_enabled: Box::new(move |label| {
            let is_in = |labels: &[String]| labels.iter().any(|other| other == label);
            !is_in(&disabled) && (enabled.is_empty() || is_in(&enabled))
        }),
        patterns: &[],
    }
}
