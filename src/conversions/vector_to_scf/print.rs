//! `vector.print` of a vector, as loops that print its elements and their punctuation.

use super::{HIGHEST_RANK, rows};
use crate::data::{Signedness, Type, TypeKind};
use crate::dialects::arith::ops::{self as arith, AddI, CmpI, CmpIPredicate, ExtSI, ExtUI, MulI, SubI};
use crate::dialects::scf::emit::{conditional, for_loop};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{BitCast, Print, Punctuation};
use crate::dialects::vector::rewrite::layout::{count, is_scalable};
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::Value;
use crate::ir::typed::Values;
use crate::rewrite::Rewriter;

pub fn lower(rw: &mut Rewriter, print: Print) -> Option<()> {
    let source = print.source.filter(|&source| rw.ty(source).is_vector())?;
    let mut dims = dims(rw.ty(source));
    let total = count(rw.ty(source));
    (dims.len() <= 1 || dims.len() <= HIGHEST_RANK && !is_scalable(rw.ty(source)) && total.is_some()).then_some(())?;
    let mut flat = in_whole_bytes(rw, source);
    match total {
        Some(total) if dims.len() > 1 => {
            flat = emit::shape_cast(rw, flat, Type::vector(&[total], rw.ty(flat).scalar()))
        }
        _ if dims.is_empty() => dims.push(Dim::ONE),
        _ => {}
    }
    print_part(rw, flat, &dims, &[]);
    punctuate(rw, print.punctuation);
    replace(rw, print.id, &[])
}

/// Widens integers to a power of two bytes, since code generators mishandle a dynamic index into others.
fn in_whole_bytes(rw: &mut Rewriter, vector: Value) -> Value {
    let ty = rw.ty(vector);
    let TypeKind::Integer { width, signedness } = *ty.scalar().kind() else { return vector };
    let wide = width.max(8).next_power_of_two();
    if wide == width {
        return vector;
    }
    let signless = rw.value(BitCast::new().source(vector).typed(ty.with_element(Type::int(width))));
    let extended = match width == 1 || signedness == Signedness::Unsigned {
        true => rw.value(ExtUI::new().input(signless).typed(ty.with_element(Type::int(wide)))),
        false => rw.value(ExtSI::new().input(signless).typed(ty.with_element(Type::int(wide)))),
    };
    let element = Type::new(TypeKind::Integer { width: wide, signedness });
    rw.value(BitCast::new().source(extended).typed(ty.with_element(element)))
}

/// Prints the part of the vector at a position.
fn print_part(rw: &mut Rewriter, flat: Value, dims: &[Dim], position: &[Value]) {
    let Some(&dim) = dims.get(position.len()) else { return print_element(rw, flat, dims, position) };
    let [lower, size, step] = [0, dim.size, 1].map(|number| arith::index(rw, number));
    let upper = rows::extent(rw, dim, size);
    let last = rw.value(SubI::new().lhs(upper).rhs(step));
    punctuate(rw, Punctuation::Open);
    for_loop(rw, [lower, upper, step], &[], &mut |rw, index| {
        print_part(rw, flat, dims, &[position, index].concat());
        let has_next = rw.value(CmpI::new().predicate(CmpIPredicate::Ult).lhs(index[0]).rhs(last));
        conditional(rw, has_next, &mut |rw, _| punctuate(rw, Punctuation::Comma), None)
    });
    rw.revisit_previous();
    punctuate(rw, Punctuation::Close);
}

fn print_element(rw: &mut Rewriter, flat: Value, dims: &[Dim], position: &[Value]) {
    let (mut number, mut stride) = (None, 1);
    for (&index, dim) in position.iter().zip(dims).rev() {
        let factor = arith::index(rw, stride);
        let term = rw.value(MulI::new().lhs(factor).rhs(index));
        number = Some(number.map_or(term, |sum: Value| rw.value(AddI::new().lhs(sum).rhs(term))));
        stride *= dim.size;
    }
    let element = match number.filter(|_| rw.ty(flat).rank() == Some(1)) {
        Some(number) => emit::extract_at(rw, flat, number),
        None => emit::extract(rw, flat, &[]),
    };
    rw.build(Print::new().source(element).punctuation(Punctuation::NoPunctuation));
}

fn punctuate(rw: &mut Rewriter, punctuation: Punctuation) -> Values {
    rw.build(Print::new().punctuation(punctuation));
    Values::default()
}
