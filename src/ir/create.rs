//! Making an op from finished parts.

use super::arena::{Ir, LikenessData, OpData, ValueData, ValueDef};
use super::handles::{Block, Likeness, Op, Region, Value};
use crate::data::{Location, NamedAttr, Type};
use crate::schema::Def;
use crate::span::Span;

/// Everything that an op consists of.
pub struct OpParts<'a> {
    pub def: &'static Def,
    pub location: Location,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
    pub properties: &'a [NamedAttr],
    pub discardable: &'a [NamedAttr],
    /// An op that held one of these is left with an empty region in its place.
    pub regions: &'a [Region],
    pub successors: &'a [Block],
}

impl Ir {
    /// Makes an op in no block.
    pub(crate) fn create(&mut self, parts: &OpParts) -> Op {
        let count = |length: usize| length as u32;
        let attrs = self.store_attrs(parts.properties, parts.discardable);
        let likeness = self.likenesses.push(LikenessData {
            def: parts.def,
            attrs,
            properties: count(parts.properties.len()),
            operands: count(parts.operands.len()),
            results: count(parts.result_types.len()),
            regions: count(parts.regions.len()),
            successors: count(parts.successors.len()),
            is_shared: false,
            names_symbols: self.has_symbols(attrs),
            verdict: 0.into(),
        });
        let op = self.create_like(likeness, parts.location, parts.operands, parts.result_types, parts.successors);
        for &region in parts.regions {
            self.release_region(region);
            self.region_pool.push(region);
            self.regions[region].owner = op.into();
        }
        op
    }

    /// Makes an op in no block. All that it is given must agree with the likeness.
    #[inline]
    pub(crate) fn create_like(
        &mut self,
        likeness: Likeness,
        location: Location,
        operands: &[Value],
        result_types: &[Type],
        successors: &[Block],
    ) -> Op {
        let op = self.ops.push(OpData {
            likeness,
            written: location.written,
            offset: location.offset,
            values: Span::append(&mut self.value_pool, operands).start,
            regions: self.region_pool.len() as u32,
            successors: Span::append(&mut self.block_pool, successors).start,
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            order: 0,
        });
        for (index, &ty) in result_types.iter().enumerate() {
            self.value_pool.push(self.values.push(ValueData::new(ty, ValueDef::Result(op, index))));
        }
        self.link_uses(op);
        op
    }

    /// Takes a region from any op that holds it, which gets an empty one.
    pub(super) fn release_region(&mut self, region: Region) {
        let Some(owner) = self.regions[region].owner.take() else { return };
        let empty = self.new_region();
        self.regions[empty].owner = owner.into();
        let slots = self.ops[owner].regions(&self.likenesses[self.ops[owner].likeness]);
        let held = self.region_pool[slots].iter_mut().find(|held| **held == region);
        *held.expect("an op holds the regions that it owns") = empty;
        self.note_change_of(empty);
    }
}
