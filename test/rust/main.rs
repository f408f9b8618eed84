//! The tests that need the library, or random input. All others are lit tests.

mod own_passes;
mod properties;
