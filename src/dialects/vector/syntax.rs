//! The custom forms of the vector ops whose types or attributes are implied.

use super::shape::{dims, positions, transfer_mask, vector_of};
use super::transfer::default_map;
use crate::data::{Attr, AttrKind, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::ir::{Build, Cursor, OpRef};
use crate::schema;
use crate::syntax::hooks::Directive;
use crate::syntax::{Draft, Printer, Reader, Use};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `%lhs, %rhs [, %acc] : lhs type, rhs type`
pub const OUTERPRODUCT: Directive = Directive {
    read: |input, op, _| {
        let operands = input.values()?;
        input.attrs(op)?;
        let (lhs, rhs) = read_two_types(input)?;
        match operands.len() {
            ..2 => return Err(input.error_at(op.start, "expected at least 2 operands")),
            4.. => return Err(input.error_at(op.start, "expected at most 3 operands")),
            _ if !lhs.is_vector() => return Err(input.error_at(op.start, "expected vector type for operand #1")),
            _ => {}
        }
        let outer: Vec<_> = [lhs, rhs].into_iter().filter_map(|factor| dims(factor).first().copied()).collect();
        let result = vector_of(&outer, lhs.scalar());
        for (value, (group, ty)) in operands.into_iter().zip([("lhs", lhs), ("rhs", rhs), ("acc", result)]) {
            op.add_operand(group, value, ty);
        }
        op.add_result("result", result);
        Ok(())
    },
    print: |out, op, _| {
        out.text(" ");
        out.values(op.operands());
        if op.value("acc").is_some() {
            out.attrs(op, &[]);
        }
        out.text(" : ");
        out.types(op.operand_types().take(2));
    },
};

fn read_two_types(input: &mut Reader) -> Result<(Type, Type)> {
    let start = input.offset();
    input.expect(":")?;
    match input.types()?[..] {
        [first, second] => Ok((first, second)),
        _ => Err(input.error_at(start, "requires two types")),
    }
}

const CONTRACT_TRAITS: [&str; 3] = ["indexing_maps", "iterator_types", "kind"];

/// `{indexing_maps = ..., iterator_types = ["parallel", ...]} %lhs, %rhs, %acc : lhs type, rhs type into type`
pub const CONTRACT: Directive = Directive {
    read: |input, op, _| {
        let (start, traits) = (input.offset(), input.attribute()?.as_dictionary());
        op.add_attrs(
            traits.ok_or_else(|| input.error_at(start, "invalid kind of attribute specified"))?.iter().copied(),
        );
        let operands = input.separated(Reader::value)?;
        input.attrs(op)?;
        input.expect(":")?;
        // MLIR lets more types follow, and ignores them.
        let [lhs, rhs, ..] = input.types()?[..] else { return Err(input.error_at(op.start, "requires two types")) };
        input.expect("into")?;
        let result = input.ty()?;
        match operands.len() {
            3 => {}
            ..3 => return Err(input.error_at(op.start, "expected 3 operands")),
            _ => return Err(input.error_at(op.start, "expected zero or exactly 2 vector mask operands")),
        }
        for (value, (group, ty)) in operands.into_iter().zip([("lhs", lhs), ("rhs", rhs), ("acc", result)]) {
            op.add_operand(group, value, ty);
        }
        op.add_result("result", result);
        let iterators = op.attr("iterator_types").and_then(Attr::as_array);
        let iterators =
            iterators.ok_or_else(|| input.error_at(start, "expected \"iterator_types\" array attribute"))?;
        let iterator = |&written: &Attr| match written.as_string().map(|name| name.as_str()) {
            Some("parallel" | "reduction") => Ok(schema::make_attr("vector.iterator_type", &[("value", written)])),
            Some(other) => Err(input.error_at(start, format!("unexpected iterator_type ({other})"))),
            None => Ok(written),
        };
        op.set("iterator_types", Attr::array(iterators.iter().map(iterator).collect::<Result<Vec<_>>>()?));
        Ok(())
    },
    print: |out, op, _| {
        let word = |iterator: &Attr| {
            Attr::string(if iterator.unwrapped().as_int() == Some(0) { "parallel" } else { "reduction" })
        };
        let spelled = |&attr: &NamedAttr| match attr.value.as_array().filter(|_| attr.name == "iterator_types") {
            Some(iterators) => NamedAttr { value: Attr::array(iterators.iter().map(word)), ..attr },
            None => attr,
        };
        out.text(" ");
        out.dictionary(&op.properties().iter().map(spelled).collect::<Vec<_>>());
        out.text(" ");
        out.values(op.operands());
        op.ty("result").into_iter().for_each(|ty| out.implied_type(op.values("acc"), ty));
        out.attrs(op, &CONTRACT_TRAITS);
        out.text(" : ");
        out.types(op.operand_types().take(2));
        out.text(" into ");
        out.types(op.result_types());
    },
};

/// `%base[%i, ...], %padding [, %mask] : base type, vector type`
pub const TRANSFER_READ: Directive = Directive {
    read: |input, op, _| {
        let base = read_place(input, op)?;
        input.expect(",")?;
        let padding = input.value()?;
        let (base_type, vector) = read_transfer_end(input, op, |types| types)?;
        op.add_operand("base", base, base_type);
        op.add_operand("padding", padding, base_type.scalar());
        op.add_result("result", vector);
        Ok(())
    },
    print: |out, op, _| {
        out.text(" ");
        print_transfer(out, op, [op.type_of("base"), op.type_of("result")]);
    },
};

/// `%vector, %base[%i, ...] [, %mask] : vector type, base type`
pub const TRANSFER_WRITE: Directive = Directive {
    read: |input, op, _| {
        let value = input.value()?;
        input.expect(",")?;
        let base = read_place(input, op)?;
        let (base_type, vector) = read_transfer_end(input, op, |(vector, base)| (base, vector))?;
        op.add_operand("valueToStore", value, vector);
        op.add_operand("base", base, base_type);
        op.add_types("result", base_type.is_tensor().then_some(base_type));
        Ok(())
    },
    print: |out, op, _| {
        out.text(" ");
        out.values(op.values("valueToStore"));
        out.text(", ");
        print_transfer(out, op, [op.type_of("valueToStore"), op.type_of("base")]);
    },
};

fn read_place(input: &mut Reader, op: &mut Draft) -> Result<Use> {
    let base = input.value()?;
    op.add_operands("indices", input.list("[]", Reader::value)?);
    Ok(base)
}

/// Any mask, the attributes with their defaults, and the types, which `order` turns into those of base and vector.
fn read_transfer_end(
    input: &mut Reader,
    op: &mut Draft,
    order: fn((Type, Type)) -> (Type, Type),
) -> Result<(Type, Type)> {
    let mask = if input.eat(",") { Some(input.value()?) } else { None };
    input.attrs(op)?;
    let (start, (base, vector)) = (input.offset(), order(read_two_types(input)?));
    let fail = |text| Err(input.error_at(start, text));
    if base.is_vector() || base.rank().is_none() {
        return fail("requires memref or ranked tensor type");
    }
    if !vector.is_vector() {
        return fail("requires vector type");
    }
    let default = || Some(Attr::new(AttrKind::AffineMap(default_map(base, vector)?)));
    let Some(written) = op.attr("permutation_map").or_else(default) else {
        return fail("expected a custom permutation_map when rank(source) != rank(destination)");
    };
    let Some(map) = written.as_affine_map() else { return fail("expected permutation_map to be an affine map") };
    op.set("permutation_map", written);
    if op.attr("in_bounds").is_none() {
        op.set("in_bounds", Attr::array(map.results.iter().map(|_| Attr::bool(false))));
    }
    match mask {
        Some(_) if base.scalar().is_vector() => return fail("does not support masks with vector element type"),
        Some(_) if vector.rank() != Some(map.results.len()) => {
            return fail("expected the same rank for the vector and the results of the permutation map");
        }
        Some(mask) => op.add_operand("mask", mask, transfer_mask(vector, map)),
        None => {}
    }
    Ok((base, vector))
}

fn print_transfer(out: &mut Printer, op: OpRef, types: [Type; 2]) {
    out.values(op.values("base"));
    out.list("[]", op.values("indices").iter().copied(), Printer::value);
    for &value in op.values("padding").iter().chain(op.values("mask")) {
        out.text(", ");
        out.value(value);
    }
    let map = op.map_of("permutation_map");
    let rank = map.dims as usize;
    let is_default =
        rank.checked_sub(map.results.len()).is_some_and(|first| positions(map).eq((first..rank).map(Some)));
    let implied =
        [is_default.then_some("permutation_map"), (!op.ints_of("in_bounds").contains(&1)).then_some("in_bounds")];
    out.attrs(op, &implied.into_iter().flatten().collect::<Vec<_>>());
    out.text(" : ");
    out.types(types);
}

/// `%mask [, %passthru] { op } : mask type [-> types]`. The region yields the results of its one op.
pub const MASK: Directive = Directive {
    read: |input, op, _| {
        let mask = input.value()?;
        let passthru = if input.eat(",") { Some(input.value()?) } else { None };
        read_mask_region(input, op)?;
        input.attrs(op)?;
        op.add_operand("mask", mask, input.colon_type()?);
        let results = input.optional_arrow_types()?;
        if let Some(passthru) = passthru {
            let ty = results
                .first()
                .ok_or_else(|| input.error_at(op.start, "expects a result if passthru operand is provided"))?;
            op.add_operand("passthru", passthru, *ty);
        }
        op.add_types("results", results);
        Ok(())
    },
    print: |out, op, _| {
        out.text(" ");
        out.values(op.operands());
        out.text(" { ");
        op.children().take(1).for_each(|masked| out.bare_op(masked));
        out.text(" }");
        out.attrs(op, &[]);
        out.text(" : ");
        out.ty(op.type_of("mask"));
        if !op.results().is_empty() {
            out.text(" -> ");
            out.types(op.result_types());
        }
    },
};

fn read_mask_region(input: &mut Reader, op: &mut Draft) -> Result<()> {
    let region = input.region(&[])?;
    let last = input.ir.entry(region).and_then(|block| Some((block, input.ir.last_op(block)?)));
    if let Some((block, masked)) = last.filter(|(_, last)| last.previous().is_none() && !last.is("vector.yield")) {
        let exit = Build::new("vector.yield").operands("values", masked.results().iter().copied());
        Cursor::at_end(block, op.location()).build(&mut input.ir, exit);
    }
    input.ensure_terminator(region, "vector.yield", op.location());
    op.add_region("maskRegion", region);
    Ok(())
}
