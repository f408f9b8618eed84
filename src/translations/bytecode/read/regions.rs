//! Regions and blocks, and the numbers of values.
//!
//! A region says how many values it defines, and takes that many numbers after those of the regions round it. The numbers
//! start again at 0 in an isolated op.

use super::bytes::Bytes;
use super::{Reader, Result};
use crate::data::{Location, MAX_DEPTH, deeper};
use crate::ir::{Block, Region, Value};
use crate::translations::bytecode::format::{section, version};

#[derive(Default)]
pub struct Values {
    /// Those of the open regions, outermost first. One that is still to be defined is absent, unless it has been used.
    slots: Vec<Option<Value>>,
    /// The slot of the value with the number 0.
    first: usize,
    /// The slot of the next value that the innermost region defines.
    next: usize,
}

impl<'a> Reader<'a> {
    /// A region with the one block that the section of ops is.
    pub(super) fn top_level(&mut self, mut bytes: Bytes<'a>) -> Result<Region> {
        let region = self.ir.new_region();
        let block = self.ir.add_block(region, &[], Location::UNKNOWN);
        self.block(&mut bytes, block, &[])?;
        bytes.finish("the ops").map(|()| region)
    }

    pub(super) fn regions(&mut self, bytes: &mut Bytes<'a>, regions: &[Region], is_isolated: bool) -> Result<()> {
        // The text may have left the outermost module out.
        if self.region_depth > MAX_DEPTH {
            return Err(bytes.error(format_args!("nesting of regions exceeds the limit of {MAX_DEPTH} levels")));
        }
        let (first, next) = (self.values.first, self.values.next);
        if is_isolated {
            self.values.first = self.values.slots.len();
        }
        let has_section = is_isolated && self.version >= version::NESTED_SECTIONS;
        let mut section = has_section.then(|| bytes.section_of(section::OPS)).transpose()?;
        let inner = section.as_mut().unwrap_or(bytes);
        self.region_depth += 1;
        deeper(|| regions.iter().try_for_each(|&region| self.region(inner, region)))?;
        self.region_depth -= 1;
        (self.values.first, self.values.next) = (first, next);
        section.map_or(Ok(()), |section| section.finish("the regions of an op"))
    }

    fn region(&mut self, bytes: &mut Bytes<'a>, region: Region) -> Result<()> {
        let block_count = bytes.number()?;
        if block_count == 0 {
            return Ok(());
        }
        let (value_count, outer) = (bytes.number()?, self.values.slots.len());
        let (block_count, value_count) = (self.claim(bytes, block_count)?, self.claim(bytes, value_count)?);
        self.values.slots.resize(outer + value_count, None);
        self.values.next = outer;
        let blocks: Vec<Block> = (0..block_count).map(|_| self.ir.add_block(region, &[], Location::UNKNOWN)).collect();
        blocks.iter().try_for_each(|&block| self.block(bytes, block, &blocks))?;
        bytes.require(self.values.next == self.values.slots.len(), "a region defines fewer values than it states")?;
        self.values.slots.truncate(outer);
        Ok(())
    }

    fn block(&mut self, bytes: &mut Bytes<'a>, block: Block, blocks: &[Block]) -> Result<()> {
        let (op_count, has_arguments) = bytes.flagged()?;
        if has_arguments {
            self.arguments(bytes, block)?;
        }
        (0..op_count).try_for_each(|_| self.op(bytes, block, blocks))
    }

    fn arguments(&mut self, bytes: &mut Bytes<'a>, block: Block) -> Result<()> {
        for _ in 0..bytes.number()? {
            let may_lack_location = self.version >= version::OPTIONAL_LOCATIONS;
            let (index, has_location) = if may_lack_location { bytes.flagged()? } else { (bytes.number()?, true) };
            let ty = self.type_at(bytes, index)?;
            let location = if has_location { self.location(bytes)?.into() } else { Location::UNKNOWN };
            self.ir.add_argument(block, ty, location);
        }
        let count = self.ir.arguments(block).len();
        if self.version >= version::USE_ORDERS && bytes.bool()? {
            self.use_orders.read(bytes, count)?;
        }
        (0..count).try_for_each(|index| self.define(bytes, self.ir.arguments(block)[index], index))
    }

    #[inline]
    pub(super) fn operand(&mut self, bytes: &mut Bytes) -> Result<Value> {
        let visible = &mut self.values.slots[self.values.first..];
        let slot = &mut visible[bytes.index(visible.len(), "value")?];
        Ok(*slot.get_or_insert_with(|| self.ir.forward_value(self.unknown_type)))
    }

    /// Gives the next number to the result or argument at this position.
    #[inline]
    pub(super) fn define(&mut self, place: &Bytes, value: Value, position: usize) -> Result<()> {
        let slot = self.values.slots.get_mut(self.values.next);
        let used =
            *slot.ok_or_else(|| place.error("a region defines more values than it states"))?.get_or_insert(value);
        if used != value {
            self.ir.resolve_forward(used, value);
        }
        self.values.next += 1;
        self.use_orders.attach(position, used);
        Ok(())
    }

    /// Believes a count of values, blocks or regions only as far as the file has room for them.
    pub(super) fn claim(&mut self, place: &Bytes, count: u64) -> Result<usize> {
        let cause = || format!("{count} more values, blocks or regions cannot fit in the file");
        self.room = self.room.checked_sub(count).ok_or_else(|| place.error(cause()))?;
        Ok(count as usize)
    }
}
