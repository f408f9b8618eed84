//! The `math` dialect, which needs no hooks.

use crate::schema::DialectSource;

pub static DIALECT: DialectSource = DialectSource { name: "math", table: table!("math"), hooks: &[] };
