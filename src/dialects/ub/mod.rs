//! The `ub` dialect, which needs no hooks.

use crate::schema::DialectSource;

pub static DIALECT: DialectSource = DialectSource { name: "ub", table: table!("ub"), hooks: &[] };
