//! The shapes of the three steps of a Winograd convolution, which makes tiles of m outputs with a filter of size r.

use crate::data::DYNAMIC;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::memref::{all_compatible, times};
use crate::ir::OpRef;

/// m and r for each case of `WinogradSizes`.
const SIZES: [(i64, i64); 3] = [(2, 3), (4, 3), (2, 5)];

pub fn verify(op: OpRef) -> Verdict {
    let Some(&(m, r)) = op.int("fmr").and_then(|case| SIZES.get(case as usize)) else { return Ok(()) };
    // A dimension of size 1 is not transformed.
    let tile = |size| if size == 1 { 1 } else { m + r - 1 };
    let expected = match (op.def().mnemonic(), op.shape_of("input")) {
        ("winograd_filter_transform", &[filters, height, width, channels]) => {
            ensure!(op, height == r || height == 1, "expect filter height either equals to r or 1");
            ensure!(op, width == r || width == 1, "expect filter width either equals to r or 1");
            ensure!(op, height == r || width == r, "expect either filter height or width equals to r");
            vec![tile(height), tile(width), channels, filters]
        }
        (_, &[batch, height, width, channels]) => {
            let &[tile_height, tile_width, ..] = op.shape_of("output") else { return Ok(()) };
            let tiling = |size, tile| match (size, tile) {
                (DYNAMIC, _) => (m + r - 1, DYNAMIC),
                (_, 1) => (1, size),
                _ => (m + r - 1, (size - (r - 1)) / m),
            };
            let ((tile_height, rows), (tile_width, columns)) = (tiling(height, tile_height), tiling(width, tile_width));
            vec![tile_height, tile_width, rows, columns, batch, channels]
        }
        (_, &[height, width, rows, columns, batch, filters]) => {
            let fits = |size, count| size == DYNAMIC || count == DYNAMIC || size == tile(size);
            ensure!(op, fits(height, rows), "expect input height equals to input tile size");
            ensure!(op, fits(width, columns), "expect input width equals to input tile size");
            let whole =
                |size, count| if size == DYNAMIC { DYNAMIC } else { times(if size == 1 { 1 } else { m }, count) };
            vec![batch, whole(height, rows), whole(width, columns), filters]
        }
        _ => return Ok(()),
    };
    op.require(all_compatible(&expected, op.shape_of("output")), "the output shape is not expected")
}
