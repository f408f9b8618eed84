//! The order of a value's uses, where it is not the default: from the last in the file to the first.

use std::cmp::Reverse;

use super::Writer;
use super::bytes::Bytes;
use crate::ir::Value;
use crate::sorting::Sorting;
use crate::translations::bytecode::format::version;

impl Writer<'_> {
    /// The orders of an op's results or a block's arguments, if any needs one.
    pub(super) fn use_orders(&self, values: &[Value]) -> Option<Bytes> {
        if self.options.version < version::USE_ORDERS {
            return None;
        }
        let orders =
            values.iter().enumerate().filter_map(|(index, &value)| Some((index, self.positions_of_uses(value)?)));
        let orders = Some(orders.collect::<Vec<_>>()).filter(|orders| !orders.is_empty())?;
        let mut out = Bytes::default();
        if values.len() > 1 {
            out.count(orders.len());
        }
        for (index, positions) in orders {
            if values.len() > 1 {
                out.count(index);
            }
            out.flagged(positions.len() as u64, false);
            positions.into_iter().for_each(|position| out.count(position));
        }
        Some(out)
    }

    /// For each use in the default order, where it really stands. `None` if that is the same.
    fn positions_of_uses(&self, value: Value) -> Option<Vec<usize>> {
        let places = self.ir.uses(value).map(|each| Reverse((self.op_numbers[each.op], each.index)));
        if places.clone().is_sorted() {
            return None;
        }
        let mut by_place: Vec<_> = places.zip(0..).collect();
        by_place.order();
        Some(by_place.into_iter().map(|(_, position)| position).collect())
    }
}
