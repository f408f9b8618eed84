//! The rules of `linalg` ops that the table cannot state.

pub mod moving;
pub mod nests;
pub mod products;
pub mod winograd;
