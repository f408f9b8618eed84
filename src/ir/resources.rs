//! The entries of a file's `{-# ... #-}` section.

use crate::data::Name;

#[derive(Clone)]
pub struct Resource {
    /// In `external_resources`, not `dialect_resources`.
    pub external: bool,
    /// The dialect or other owner, such as `builtin` or `mlir_reproducer`.
    pub owner: Name,
    pub key: Name,
    pub value: ResourceValue,
}

#[derive(Clone)]
pub enum ResourceValue {
    Bool(bool),
    String(Name),
    /// Four bytes of alignment, then the data.
    Blob(Vec<u8>),
}
