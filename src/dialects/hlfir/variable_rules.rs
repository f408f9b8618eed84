//! The rules of HLFIR's variables, and of its ordered assignments.

use super::is_variable;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir;
use crate::dialects::fir::types::{self, FirType, Kind, are_equal_but_for_volatility};
use crate::ir::{OpRef, Region};
use crate::schema::make_type;

pub fn declare(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(memref), Some(variable), Some(base)) = (op.ty("memref"), op.ty("variable"), op.ty("base")) else {
        return Ok(());
    };
    let text = "second result type must match input memref type, unless it is a box with heap or pointer attribute";
    op.require(are_equal_but_for_volatility(base, plain_box(memref)), text)?;
    let has_lower_bounds = op.ty("shape").is_some_and(|shape| shape.fir() != Kind::Shape);
    let expected = variable_type(memref, has_lower_bounds);
    if !are_equal_but_for_volatility(variable, expected) {
        return Err(
            op.error(format!("first result type is inconsistent with variable properties: expected '{expected}'"))
        );
    }
    op.require(
        !op.has_attr("skip_rebox") || memref.is_descriptor(),
        "skip_rebox attribute must only be set when the input is a box",
    )?;
    fir::verify_declare(op)
}

/// A descriptor of the same data that does not say whether it is allocatable or a pointer; any other type itself.
fn plain_box(descriptor: Type) -> Type {
    match descriptor.entry().zip(descriptor.contents()) {
        Some((entry, contents)) if descriptor.is_descriptor() && descriptor.held() != Some(contents) => {
            types::holding(&entry, contents)
        }
        _ => descriptor,
    }
}

/// A variable needs a descriptor if its address alone does not tell its bounds and lengths.
fn variable_type(memref: Type, has_lower_bounds: bool) -> Type {
    let pointee = types::dereferenced(memref);
    match pointee.fir() {
        _ if memref.is_descriptor() => plain_box(memref),
        Kind::Char if types::has_dynamic_length(pointee) => {
            make_type("fir.boxchar", &[("kind", Attr::i64(pointee.number("kind").unwrap_or(1)))])
        }
        Kind::Box | Kind::Class => memref,
        _ if has_lower_bounds || types::has_dynamic_size(pointee) => types::holding("fir.box", pointee),
        _ => memref,
    }
}

pub fn designate(op: OpRef) -> Result<(), Diagnostic> {
    let Some((memref, result)) = op.ty("memref").zip(op.ty("result")) else { return Ok(()) };
    let (mut element, rank, is_boxed) = designated_part(op, memref)?;
    let (substring, complex_part) = (op.values("substring").len(), op.has_attr("complex_part"));
    if substring > 0 {
        let text = "memref or component must have character type if substring indices are provided";
        op.require(element.fir() == Kind::Char, text)?;
        op.require(substring == 2, "substring must contain 2 indices when provided")?;
    }
    if complex_part {
        let text = "memref or component must have complex type if complex_part is provided";
        element = element.complex_element().ok_or_else(|| op.error(text))?;
    }
    if types::rank(result).unwrap_or(0) != rank {
        return Err(op.error(format!("result type rank is not consistent with operands, expected rank {rank}")));
    }
    let found = types::scalar(result);
    let are_alike =
        matches!((found.fir(), element.fir()), (Kind::Char, Kind::Char)) || found.is_float() && element.is_float();
    if found != element && !are_alike {
        return Err(op.error(format!("result element type is not consistent with operands, expected '{element}'")));
    }
    if result.is_box_address() {
        let text = "result type must only be a box address type if it designates a component that is a fir.box or \
                    fir.class and if there are no indices, substrings, and complex part";
        return op.require(is_boxed && op.values("indices").is_empty() && substring == 0 && !complex_part, text);
    }
    let shape = op.ty("shape");
    let text = "shape must be provided if and only if the result is an array that is not a box address";
    op.require(shape.is_some() == (rank > 0), text)?;
    op.require(
        shape.is_none_or(|shape| has_extents(shape, rank)),
        "shape must be a fir.shape or fir.shapeshift with the rank of the result",
    )?;
    lengths_of(op, element)
}

fn has_extents(shape: Type, rank: usize) -> bool {
    shape.fir() != Kind::Shift && types::shape_rank(shape) == Some(rank)
}

/// The element type and rank after the component and subscripts, and whether that component is a descriptor.
fn designated_part(op: OpRef, memref: Type) -> Result<(Type, usize, bool), Diagnostic> {
    let (element, base_rank) = (types::scalar(memref), types::rank(memref).unwrap_or(0));
    let is_triplet = op.attr("is_triplet").and_then(Attr::as_dense_array);
    let subscripts = is_triplet.map_or(0, |flags| flags.len());
    let triplets = is_triplet.map_or(0, |flags| flags.ints().filter(|&flag| flag != 0).count());
    let Some(name) = op.string("component") else {
        op.require(subscripts == 0 || subscripts == base_rank, "indices number must match memref rank")?;
        return Ok((element, if subscripts == 0 { base_rank } else { triplets }, false));
    };
    op.require(element.fir() == Kind::Record, "component must be provided only when the memref is a derived type")?;
    let Some(component) = element.components().type_of(&name) else {
        return Err(op.error(format!("component \"{name}\" is not a component of memref element type '{element}'")));
    };
    let own_rank = types::rank(component).unwrap_or(0);
    let text = "indices must be provided and must not contain triplets when both memref and component are arrays";
    op.require(base_rank == 0 || own_rank == 0 || subscripts > 0 && triplets == 0, text)?;
    if subscripts > 0 {
        op.require(own_rank > 0, "indices must not be provided if component appears and is not an array component")?;
        let shape = op
            .ty("component_shape")
            .ok_or_else(|| op.error("component_shape must be provided when indexing a component"))?;
        let text = "component_shape must be a fir.shape or fir.shapeshift with the rank of the component";
        op.require(has_extents(shape, own_rank), text)?;
        op.require(subscripts == own_rank, "indices number must match array component rank")?;
    }
    let rank = match (base_rank, subscripts) {
        (0, 0) => own_rank,
        (0, _) => triplets,
        _ => base_rank,
    };
    Ok((types::scalar(component), rank, component.is_descriptor()))
}

pub fn length_parameters(op: OpRef) -> Result<(), Diagnostic> {
    op.ty("result").map_or(Ok(()), |result| lengths_of(op, types::scalar(result)))
}

fn lengths_of(op: OpRef, element: Type) -> Result<(), Diagnostic> {
    let (needed, text) = match element.parameters().len() {
        _ if element.fir() == Kind::Char => (1, "must be provided one length parameter when the result is a character"),
        0 => (0, "must not be provided length parameters if the result type does not have length parameters"),
        count => (count, "must be provided the same number of length parameters as in the result derived type"),
    };
    op.require(op.values("typeparams").len() == needed, text)
}

fn last_op(op: OpRef, region: Option<Region>) -> Option<OpRef> {
    op.ir.last_op(*op.ir.blocks(region?).last()?)
}

/// The type of what a region's `hlfir.yield` gives.
fn yielded(op: OpRef, region: &str) -> Option<Type> {
    last_op(op, op.region(region)).filter(|last| last.is("hlfir.yield"))?.operand_types().next()
}

pub fn region_assign(op: OpRef) -> Result<(), Diagnostic> {
    op.require(yielded(op, "rhs_region").is_some(), "right-hand side region must be terminated by an hlfir.yield")?;
    let has_target = last_op(op, op.region("lhs_region"))
        .is_some_and(|last| last.is("hlfir.yield") || last.is("hlfir.elemental_addr"));
    op.require(has_target, "left-hand side region must be terminated by an hlfir.yield or hlfir.elemental_addr")
}

pub fn elemental_addr(op: OpRef) -> Result<(), Diagnostic> {
    let address = yielded(op, "body").ok_or_else(|| op.error("body region must be terminated by an hlfir.yield"))?;
    op.require(
        is_variable(address) && types::rank(address) == Some(0),
        "body must compute the address of a scalar entity",
    )?;
    let rank = op.ty("shape").and_then(types::shape_rank);
    op.require(rank == Some(op.body_arguments().len()), "body number of indices must match shape rank")
}

pub fn forall(op: OpRef) -> Result<(), Diagnostic> {
    for (index, (name, optional)) in
        [("lb_region", ""), ("ub_region", ""), ("step_region", "optional ")].into_iter().enumerate()
    {
        let blocks = op.region(name).map_or(0, |region| op.ir.blocks(region).len());
        let yields_integer = blocks == 1 && yielded(op, name).is_some_and(types::is_integer);
        if !yields_integer && (blocks > 0 || optional.is_empty()) {
            return Err(op.error(format!(
                "region #{index} ('{name}') failed to verify constraint: {optional}single block region that yields an integer scalar value"
            )));
        }
    }
    Ok(())
}

fn body_ops(op: OpRef) -> impl Iterator<Item = OpRef> {
    op.region("body").and_then(|body| op.ir.entry(body)).into_iter().flat_map(move |block| op.ir.ops(block))
}

pub fn assignment_tree(op: OpRef) -> Result<(), Diagnostic> {
    let is_ordered = body_ops(op).all(|child| child.def().tag("ordered_assignment").is_some() || child.is("fir.end"));
    op.require(is_ordered, "body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end")
}

pub fn forall_mask(op: OpRef) -> Result<(), Diagnostic> {
    op.require(yielded(op, "mask_region").is_some_and(|mask| mask.is_int(1)), "mask region must yield a scalar i1")?;
    let forall = op.ancestors().find(|outer| outer.is("hlfir.forall"));
    let is_in_body = forall.is_some_and(|forall| forall.region("body") == op.parent_region());
    op.require(is_in_body, "must be inside the body region of an hlfir.forall")
}

/// `hlfir.where` and `hlfir.elsewhere`.
pub fn masked(op: OpRef) -> Result<(), Diagnostic> {
    let is_mask = |mask| types::rank(mask) != Some(0) && types::scalar(mask).fir() == Kind::Logical;
    if op.body().is_some() && !yielded(op, "mask_region").is_some_and(is_mask) {
        let suffix = if op.is("hlfir.elsewhere") { " when provided" } else { "" };
        return Err(op.error(format!("mask region must yield a logical array{suffix}")));
    }
    op.require(!body_ops(op).any(|child| child.is("hlfir.forall")), "body region must not contain hlfir.forall")
}
