//! The rules of allocation, globals, atomics and DMA.

use crate::data::{Attr, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::{OpRef, Symbols};
use crate::schema::{self, Traits};

/// Outside the dialects that mark theirs, any op with a region is taken to be an allocation scope.
pub fn alloca(op: OpRef) -> Verdict {
    let is_scope = |outer: OpRef| {
        !matches!(outer.def().dialect, "" | "builtin" | "scf" | "affine")
            || outer.def().tag("allocation_scope").is_some()
    };
    ensure!(op, op.ancestors().any(is_scope), "requires an ancestor op with AutomaticAllocationScope trait");
    Ok(())
}

pub fn global(op: OpRef) -> Verdict {
    let Some(ty) = op.attr("type").and_then(Attr::as_type) else { return Ok(()) };
    ensure!(op, ty.element_count().is_some(), "type should be static shaped memref, but got '{ty}'");
    let Some(value) = op.attr("initial_value").filter(|value| !value.is_unit()) else { return Ok(()) };
    let Some(given) = value.ty().filter(|given| given.is_shaped()) else {
        return Err(op.error(format!("initial value should be a unit or elements attribute, but got {value}")));
    };
    let (wanted, found) = (ty.scalar(), given.scalar());
    ensure!(op, wanted == found, "initial value element expected to be of type '{wanted}', but was of type '{found}'");
    let dims = |ty: Type| ty.shape().unwrap_or_default().iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    ensure!(op, ty.shape() == given.shape(), "initial value shape expected to be {} but was {}", dims(ty), dims(given));
    Ok(())
}

pub fn get_global(op: OpRef, symbols: &Symbols) -> Verdict {
    let Some((reference, name)) = op.attr("name").and_then(|it| Some((it, it.as_flat_symbol()?))) else {
        return Ok(());
    };
    let global = symbols.lookup(op, reference).filter(|symbol| symbol.is("memref.global"));
    let Some(declared) = global.and_then(|global| global.attr("type")?.as_type()) else {
        return Err(op.error(format!("'{name}' does not reference a valid global memref")));
    };
    let ty = op.type_of("result");
    ensure!(op, ty == declared, "result type '{ty}' does not match type '{declared}' of the global memref @{name}");
    Ok(())
}

/// The name of a case of `AtomicKind`.
pub fn atomic_kind_name(kind: i64) -> &'static str {
    schema::enumeration("memref.AtomicKind").and_then(|kinds| kinds.case(kind as u64)).unwrap_or_default()
}

pub fn atomic_kind(op: OpRef) -> Verdict {
    let (kind, ty) = (atomic_kind_name(op.int("kind").unwrap_or_default()), op.type_of("value"));
    match kind {
        "assign" | "maxnumf" | "minnumf" => {}
        _ if kind.ends_with('f') => ensure!(op, ty.is_float(), "with kind '{kind}' expects a floating-point type"),
        _ => ensure!(op, ty.is_integer(), "with kind '{kind}' expects an integer type"),
    }
    Ok(())
}

pub fn atomic_body(op: OpRef) -> Verdict {
    for inner in op.descendants() {
        let harmless = inner.has_trait(Traits::PURE | Traits::CONSTANT | Traits::RECURSIVE) || !inner.def().registered;
        ensure!(plain inner, harmless, "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects");
    }
    Ok(())
}

pub fn atomic_yield(op: OpRef) -> Verdict {
    let (given, Some(wanted)) = (op.type_of("result"), op.parent().and_then(|it| it.ty("result"))) else {
        return Ok(());
    };
    ensure!(op, given == wanted, "types mismatch between yield op: '{given}' and its parent: '{wanted}'");
    Ok(())
}

/// The operands are the source and the destination with their indices, a count, the tag with its indices, and
/// perhaps a stride with its count.
pub fn dma_start(op: OpRef) -> Verdict {
    let types: Vec<Type> = op.operand_types().collect();
    let (mut needed, mut next) = (4, 0);
    ensure!(op, types.len() >= needed, "expected at least 4 operands");
    for part in ["source", "destination", "tag"] {
        if part == "tag" {
            ensure!(op, types[next].is_index(), "expected num elements to be of index type");
            next += 1;
        }
        let Some(rank) = types[next].rank().filter(|_| types[next].is_memref()) else {
            return Err(op.error(format!("expected {part} to be of memref type")));
        };
        needed += rank;
        ensure!(op, types.len() >= needed, "expected at least {needed} operands");
        ensure!(
            op,
            types[next + 1..][..rank].iter().all(|ty| ty.is_index()),
            "expected {part} indices to be of index type"
        );
        next += 1 + rank;
    }
    let stride = &types[next..];
    ensure!(op, matches!(stride.len(), 0 | 2), "incorrect number of operands");
    ensure!(
        op,
        stride.iter().all(|ty| ty.is_index()),
        "expected stride and num elements per stride to be of type index"
    );
    Ok(())
}
