//! Finds input on which `opt` would succeed, but do less than LLVM. With a fallback, that is a reason to use it.

use crate::diagnostic::Diagnostic;
use crate::dialects::builtin::tags::LACKS_PATTERNS;
use crate::ir::Ir;
use crate::pass::Step;
use crate::schema;

pub fn check(ir: &Ir, steps: &[Step]) -> Result<(), Diagnostic> {
    let needs_patterns = canonicalizes(steps);
    for op in ir.op(ir.root()).walk() {
        let lacking = if !op.def().registered && schema::is_upstream_dialect(op.def().dialect) {
            "table"
        } else if needs_patterns && LACKS_PATTERNS.marks_or_its_dialect(op) {
            "patterns"
        } else {
            continue;
        };
        return Err(op.plain_error(format!("no {lacking} for '{}'", op.name())).into_lack());
    }
    Ok(())
}

fn canonicalizes(steps: &[Step]) -> bool {
    steps.iter().any(|step| match step {
        Step::Pass(pass) => matches!(pass.info().name, "canonicalize" | "inline"),
        Step::Nest(nest) => canonicalizes(&nest.steps),
    })
}
