//! The `ub` dialect, which needs no hooks.

pub mod ops;

use crate::schema::DialectSource;

pub static DIALECT: DialectSource = DialectSource { name: "ub", table: table!("ub"), hooks: &[] };
