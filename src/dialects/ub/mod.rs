//! The `ub` dialect, which needs no hooks.

use crate::schema::DialectSource;

pub static DIALECT: DialectSource = DialectSource { name: "ub", table: include_str!("ub.ops"), hooks: &[] };
