//! Names in a table that stand for Rust.

use std::any::Any;

/// A dialect's hooks by name: `&[("global", &GLOBAL_SYNTAX), ("check_load", &Verify(check_load))]`.
/// One name may be listed for several kinds of hook.
pub type Hooks = &'static [(&'static str, &'static (dyn Any + Sync))];

/// The hooks that one `@name` may mean.
#[derive(Clone)]
pub struct Hook {
    pub name: &'static str,
    candidates: Vec<&'static (dyn Any + Sync)>,
}

impl Hook {
    pub(super) fn find(name: &'static str, lists: impl Iterator<Item = Hooks>) -> Option<Self> {
        let candidates: Vec<_> = lists.flatten().filter(|entry| entry.0 == name).map(|entry| entry.1).collect();
        (!candidates.is_empty()).then_some(Self { name, candidates })
    }

    /// The hook of this kind, if there is one.
    #[inline]
    pub fn get<Kind: Any>(&self) -> Option<&'static Kind> {
        self.candidates.iter().find_map(|&candidate| (candidate as &dyn Any).downcast_ref())
    }
}
