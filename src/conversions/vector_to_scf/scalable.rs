//! The write of a transposed `vector<Nx[M]>`, as a loop that writes one column at a time. LLVM has no type for the
//! transposed vector.

use super::rows;
use crate::data::Type;
use crate::dialects::arith::ops::{self as arith, MinSI, MulI};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::scf::emit::for_loop;
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{ConstantMask, CreateMask, FromElements, Transpose};
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::{Dim, dims, is_small, row_of};
use crate::ir::typed::Values;
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

pub fn lower(rw: &mut Rewriter, write: Transfer) -> Option<()> {
    let Direction::Write { value } = write.direction else { return None };
    let [Dim { size: length, scalable: true }, Dim { size: count, scalable: false }] = dims(write.vector)[..] else {
        return None;
    };
    (write.indices.len() == 2 && write.is_minor() && write.in_bounds[0] && is_small(write.vector)).then_some(())?;
    let source = Transpose::defining(rw, value).filter(|transpose| transpose.permutation[..] == [1, 0])?.source;
    let limits = if let Some(mask) = write.mask { Some(mask_sizes(rw, mask)?) } else { None };
    let known_rows = if let Some([Mixed::Static(factor), _]) = limits { Some(times_vscale(rw, factor)) } else { None };

    let slices: Values = (0..count).map(|number| emit::extract(rw, source, &[number])).collect();
    let lower = arith::index(rw, 0);
    let mut upper = known_rows.unwrap_or_else(|| times_vscale(rw, length));
    if let Some([Mixed::Dynamic(limit), _]) = limits {
        // A mask may name more rows than there are.
        upper = rw.value(MinSI::new().lhs(limit).rhs(upper));
    }
    let (step, row) = (arith::index(rw, 1), row_of(write.vector));
    let mask = limits.map(|[_, limit]| {
        let limit = limit.value(rw);
        rw.value(CreateMask::new().sizes([limit]).typed(row.with_element(Type::int(1))))
    });
    let inits = rows::carried(rw, &write);
    let results = for_loop(rw, [lower, upper, step], &inits, &mut |rw, arguments| {
        let (index, base) = (arguments[0], arguments.get(1).copied().unwrap_or(write.base));
        let indices = rows::indices(rw, &write, index);
        let elements: Values = slices.iter().map(|&slice| emit::extract_at(rw, slice, index)).collect();
        let direction = Direction::Write { value: rw.value(FromElements::new().elements(elements).typed(row)) };
        Transfer { base, indices, direction, mask, ..write.row() }.results(rw)
    });
    replace(rw, write.id, &results)
}

/// How far a mask is set in each dimension. A number for the scalable one counts in multiples of `vscale`.
fn mask_sizes(ir: &Ir, mask: Value) -> Option<[Mixed; 2]> {
    match CreateMask::defining(ir, mask) {
        Some(created) => Some([0, 1].map(|at| Mixed::Dynamic(created.sizes[at]))),
        None => ConstantMask::defining(ir, mask).map(|constant| [0, 1].map(|at| Mixed::Static(constant.sizes[at]))),
    }
}

fn times_vscale(rw: &mut Rewriter, factor: i64) -> Value {
    let (vscale, factor) = (emit::vscale(rw), arith::index(rw, factor));
    rw.value(MulI::new().lhs(vscale).rhs(factor))
}
