//! The `fircg` dialect: the form that FIR's addressing takes just before flang lowers it to LLVM.

use crate::schema::DialectSource;

pub static DIALECT: DialectSource = DialectSource { name: "fircg", table: table!("fircg"), hooks: &[] };
