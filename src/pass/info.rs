//! What a pass declares of itself.

use super::options::{Options, PassOption};

/// What the driver knows of a pass. End a declaration with `..PassInfo::DEFAULT`.
pub struct PassInfo {
    /// Its flag, and its name in a pipeline.
    pub name: &'static str,
    /// Its name in IR dumps and timing reports.
    pub title: &'static str,
    /// One line for `--help`.
    pub summary: &'static str,
    /// The only op that it runs on, if it is restricted to one.
    pub anchor: Option<&'static str>,
    /// What may stand between braces after its name.
    pub options: &'static [PassOption],
    /// The name and description of each count that it keeps with [`PassContext::count`](super::PassContext::count).
    pub statistics: &'static [(&'static str, &'static str)],
    /// Whether it reads nothing outside the op that it runs on but the attributes of the ops round it, and so may run on
    /// a copy, on another thread.
    pub self_contained: bool,
    /// Whether, with these options, it makes the same of a module as of each function in it apart, and leaves the
    /// module's constant globals alone. A large module is then shared out between threads.
    pub divisible: fn(&Options) -> bool,
    /// Whether it takes less time than copying its op, and so is seldom shared out without other passes.
    pub is_quick: bool,
}

impl PassInfo {
    /// A pass that runs on any op, in place, without options.
    pub const DEFAULT: Self = Self {
        name: "",
        title: "",
        summary: "",
        anchor: None,
        options: &[],
        statistics: &[],
        self_contained: false,
        divisible: |_| false,
        is_quick: false,
    };
}
