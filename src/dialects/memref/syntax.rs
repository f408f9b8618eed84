//! The fragments of memref ops that a format cannot spell.

use crate::data::{Attr, AttrKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::ir::Value;
use crate::syntax::hooks::{Directive, Namer};
use crate::syntax::{Draft, Printer, Reader, Use};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `memref<2xi32>`, then `= uninitialized`, `= dense<...>` or nothing. The literal's type is the same shape as a tensor.
pub const INITIALIZER: Directive = Directive {
    read: |input, op, _| {
        let ty = input.ty()?;
        let Some(shape) = ty.shape().filter(|_| ty.is_memref() && ty.element_count().is_some()) else {
            return Err(input.error_at(op.start, format!("type should be static shaped memref, but got '{ty}'")));
        };
        op.set("type", Attr::of_type(ty));
        if !input.eat("=") {
            return Ok(());
        }
        let value = match input.eat("uninitialized") {
            true => Attr::unit(),
            false => input.attribute_of(Some(Type::tensor(shape, ty.scalar())))?,
        };
        if !value.is_unit() && !value.is_elements() && !matches!(value.kind(), AttrKind::Opaque { .. }) {
            return Err(input.error_at(op.start, "initial value should be a unit or elements attribute"));
        }
        op.set("initial_value", value);
        Ok(())
    },
    print: |out, op, _| {
        op.attr("type").into_iter().for_each(|ty| out.attr(ty));
        match op.attr("initial_value") {
            Some(value) if value.is_unit() => out.text(" = uninitialized"),
            Some(value) => {
                out.text(" = ");
                out.attr_without_type(value);
            }
            None => {}
        }
    },
};

/// `read, locality<3>, data`
pub const HINTS: Directive = Directive {
    read: |input, op, _| {
        let access = input.keyword()?;
        [",", "locality", "<"].into_iter().try_for_each(|token| input.expect(token))?;
        op.set("localityHint", input.attribute_of(Some(Type::int(32)))?);
        [">", ","].into_iter().try_for_each(|token| input.expect(token))?;
        let cache = input.keyword()?;
        if !matches!(access, "read" | "write") {
            return Err(input.error_at(op.start, "rw specifier has to be 'read' or 'write'"));
        }
        if !matches!(cache, "data" | "instr") {
            return Err(input.error_at(op.start, "cache type has to be 'data' or 'instr'"));
        }
        op.set("isWrite", Attr::bool(access == "write"));
        op.set("isDataCache", Attr::bool(cache == "data"));
        Ok(())
    },
    print: |out, op, _| {
        let access = if op.int("isWrite") == Some(0) { "read" } else { "write" };
        let cache = if op.int("isDataCache") == Some(0) { "instr" } else { "data" };
        write!(out, "{access}, locality<{}>, {cache}", op.int("localityHint").unwrap_or_default());
    },
};

/// `(d0, d1) -> (d1, d0)`, without `affine_map<...>`.
pub const BARE_MAP: Directive = Directive {
    read: |input, op, names| input.bare_affine_map().map(|map| op.set(names[0], map)),
    print: |out, op, names| write!(out, "{}", op.map_of(names[0])),
};

/// `%source[...], %destination[...], %count, %tag[...] [, %stride, %per_stride] : types of the three memrefs`
pub const DMA_START: Directive = Directive {
    read: |input, op, _| {
        let access = |input: &mut Reader| Ok::<_, Diagnostic>((input.value()?, input.list("[]", Reader::value)?));
        let source = access(input)?;
        input.expect(",")?;
        let mut destination = access(input)?;
        input.expect(",")?;
        destination.1.push(input.value()?);
        input.expect(",")?;
        let mut tag = access(input)?;
        tag.1.extend(read_stride(input, op)?);
        read_dma_types(input, op, &[source, destination, tag], "fewer/more types expected")
    },
    print: |out, op, _| {
        let (mut rest, mut memrefs) = (op.operands(), Vec::<Value>::new());
        for part in 0..3 {
            out.text(if part == 0 { " " } else { ", " });
            if part == 2 {
                out.values(rest.split_off(..1).unwrap_or_default());
                out.text(", ");
            }
            let Some(&memref) = rest.split_off_first() else { return out.decline() };
            memrefs.push(memref);
            out.value(memref);
            let indices = rest.split_off(..op.ir.ty(memref).rank().unwrap_or(0)).unwrap_or_default();
            out.list("[]", indices.iter().copied(), Printer::value);
        }
        if !rest.is_empty() {
            out.text(", ");
            out.values(rest);
        }
        out.attrs(op, &[]);
        out.text(" : ");
        out.value_types(&memrefs);
    },
};

/// `, %stride, %per_stride`, or nothing.
pub fn read_stride(input: &mut Reader, op: &Draft) -> Result<Vec<Use>> {
    let stride = if input.eat(",") { input.values()?.into_vec() } else { Vec::new() };
    if matches!(stride.len(), 0 | 2) {
        Ok(stride)
    } else {
        Err(input.error_at(op.start, "expected two stride related operands"))
    }
}

/// `: types`, one for each memref. Adds each as an operand, followed by its operands of type `index`.
pub fn read_dma_types(input: &mut Reader, op: &mut Draft, parts: &[(Use, Vec<Use>)], mismatch: &str) -> Result<()> {
    input.attrs(op)?;
    input.expect(":")?;
    let types = input.types()?;
    if types.len() != parts.len() {
        return Err(input.error_at(op.start, mismatch));
    }
    for ((memref, indices), ty) in parts.iter().zip(types) {
        op.add_operand("arguments", *memref, ty);
        indices.iter().for_each(|&index| op.add_operand("arguments", index, Type::index()));
    }
    Ok(())
}

/// Names each group of results after itself.
pub const GROUP_NAMES: Namer = Namer(|op, names| {
    for group in &op.def().results {
        op.value(group.name).into_iter().for_each(|first| names.set(first, group.name));
    }
});
