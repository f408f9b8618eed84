//! The order of each value's uses, which the worklists of passes follow.
//!
//! By default the use that stands last in the file comes first. A stored order gives each use another position.

use rustc_hash::FxHashMap;

use super::Result;
use super::bytes::Bytes;
use crate::ir::{Ir, Use, Value};

#[derive(Default)]
pub struct UseOrders<'a> {
    /// For the results or arguments that are about to be defined, by their positions.
    waiting: FxHashMap<usize, Order<'a>>,
    attached: Vec<(Value, Order<'a>)>,
}

struct Order<'a> {
    place: Bytes<'a>,
    numbers: Vec<u32>,
    /// Whether only the uses that move are listed, each as its new position and its old one.
    is_pairs: bool,
}

impl<'a> UseOrders<'a> {
    /// Reads the orders for some of `count` results or arguments.
    pub fn read(&mut self, bytes: &mut Bytes<'a>, count: usize) -> Result<()> {
        for _ in 0..if count > 1 { bytes.number()? } else { 1 } {
            let position = if count > 1 { bytes.number()? } else { 0 };
            let (place, position) = (*bytes, bytes.check_index(position, count, "value")?);
            let (length, is_pairs) = bytes.flagged()?;
            let numbers = (0..length).map(|_| bytes.number_u32()).collect::<Result<_>>()?;
            self.waiting.insert(position, Order { place, numbers, is_pairs });
        }
        Ok(())
    }

    #[inline]
    pub fn attach(&mut self, position: usize, value: Value) {
        if !self.waiting.is_empty() {
            self.attached.extend(self.waiting.remove(&position).map(|order| (value, order)));
        }
    }

    pub fn apply(self, ir: &mut Ir) -> Result<()> {
        ir.track_uses_as_made();
        for (value, order) in self.attached {
            let uses: Vec<Use> = ir.uses(value).collect();
            let ordered =
                order.arrange(&uses).ok_or_else(|| order.place.error("an order does not fit the uses of its value"))?;
            ir.order_uses(value, &ordered);
        }
        Ok(())
    }
}

impl Order<'_> {
    /// `None` unless each use gets a position of its own.
    fn arrange(&self, uses: &[Use]) -> Option<Vec<Use>> {
        let mut positions = self.numbers.clone();
        if self.is_pairs {
            let (pairs, []) = self.numbers.as_chunks() else { return None };
            positions = (0..uses.len() as u32).collect();
            for &[new, old] in pairs {
                *positions.get_mut(old as usize)? = new;
            }
        }
        let mut ordered = vec![None; positions.len()];
        for (position, &each) in uses.iter().enumerate() {
            *ordered.get_mut(*positions.get(position)? as usize)? = Some(each);
        }
        ordered.into_iter().collect()
    }
}
