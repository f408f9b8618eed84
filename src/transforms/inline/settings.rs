//! The options of `inline`.

use crate::ir::OpRef;
use crate::pass::{Nest, OptionKind, Options, PassOption, Step, parse_pipeline};
use crate::transforms::PASSES;

pub const OPTIONS: &[PassOption] = &[
    PassOption {
        name: "default-pipeline",
        kind: OptionKind::Text,
        default: "canonicalize",
        summary: "The passes that clean up a function before and after inlining into it",
    },
    PassOption {
        name: "inlining-threshold",
        kind: OptionKind::Integer,
        default: "4294967295",
        summary: "Most ops in a callee, in percent of those in its caller",
    },
    PassOption {
        name: "max-iterations",
        kind: OptionKind::Integer,
        default: "4",
        summary: "Most rounds for each cycle of calls",
    },
    PassOption {
        name: "op-pipelines",
        kind: OptionKind::List,
        default: "",
        summary: "Other passes for some kinds of function, as in func.func(cse)",
    },
];

pub struct Settings {
    default_pipeline: Vec<Step>,
    op_pipelines: Vec<Nest>,
    pub most_rounds: u32,
    /// `u32::MAX` is no limit.
    threshold: u32,
}

impl Settings {
    pub fn of(options: &Options) -> Result<Self, String> {
        let steps = |name| {
            let steps = parse_pipeline(options.text(name), PASSES);
            steps.map_err(|error| format!("in option '{name}': {}", error.first().text))
        };
        let count = |name| {
            let value = options.integer(name);
            u32::try_from(value).map_err(|_| format!("option '{name}' takes 0 to {}, not {value}", u32::MAX))
        };
        let nest = |step| match step {
            Step::Nest(nest) => Ok(nest),
            Step::Pass(pass) => {
                let name = pass.info().name;
                Err(format!("option 'op-pipelines' takes an op round its passes, as in 'func.func({name})'"))
            }
        };
        Ok(Self {
            default_pipeline: steps("default-pipeline")?,
            op_pipelines: steps("op-pipelines")?.into_iter().map(nest).collect::<Result<_, _>>()?,
            most_rounds: count("max-iterations")?.max(1),
            threshold: count("inlining-threshold")?,
        })
    }

    pub fn pipeline_for(&self, function: OpRef) -> &[Step] {
        let own = self.op_pipelines.iter().find(|nest| function.name() == nest.anchor);
        own.map_or(&self.default_pipeline, |nest| &nest.steps)
    }

    /// The steps that clean up every function, if all have the same.
    pub fn only_pipeline(&self) -> Option<&[Step]> {
        self.op_pipelines.is_empty().then_some(&self.default_pipeline)
    }

    /// Whether a function is cleaned up the same in a module that lacks others.
    pub fn are_divisible(&self) -> bool {
        self.op_pipelines.iter().flat_map(|nest| &nest.steps).chain(&self.default_pipeline).all(Step::is_divisible)
    }

    pub fn is_worthwhile(&self, callee: usize, caller: usize) -> bool {
        self.threshold == u32::MAX || self.threshold > 0 && callee * 100 / caller.max(1) <= self.threshold as usize
    }
}
