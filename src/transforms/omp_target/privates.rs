//! `private` and `firstprivate` variables, which the outlined function makes by their recipes.

use super::body::Body;
use super::memory::{Cell, select_if_present};
use super::origin::{naming_clause, variable_name};
use super::unit::Unit;
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::dialects::omp::ops as omp;
use crate::ir::{Ir, Region, Value};
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub struct Private {
    /// The name of the `omp.private` that says how.
    pub recipe: Name,
    /// The regions of that, unless they are empty.
    init: Option<Region>,
    copy: Option<Region>,
    pub dealloc: Option<Region>,
    pub argument: Value,
    cell: Cell,
    /// The index of the map entry that brings the original.
    pub original: Option<usize>,
}

impl Private {
    pub fn read_all(ir: &Ir, target: &omp::Target, unit: &Unit) -> Result<Vec<Self>, Diagnostic> {
        let read = |(index, &argument): (usize, &Value)| {
            let symbol = target.private_syms.as_ref().and_then(|symbols| symbols.get(index)?.as_flat_symbol());
            let recipe = symbol.and_then(|name| unit.lookup(ir, name));
            let fault = || ir.op(target.id).error("has a 'private' variable without an 'omp.private'");
            Self::read(ir, target, &recipe.ok_or_else(fault)?, index, argument)
        };
        target.arguments(ir).private.iter().enumerate().map(read).collect()
    }

    fn read(
        ir: &Ir,
        target: &omp::Target,
        recipe: &omp::Private,
        index: usize,
        argument: Value,
    ) -> Result<Self, Diagnostic> {
        let regions = [recipe.init_region, recipe.copy_region, recipe.dealloc_region];
        let [init, copy, dealloc] = regions.map(|region| ir.entry(region).map(|_| region));
        let refuse = |cause: &str| {
            let clause = if copy.is_some() { "firstprivate" } else { "private" };
            let name = naming_clause(variable_name(ir, target.private_vars[index]));
            let error = ir.op(target.id).error(format!("cannot be outlined with a '{clause}' variable {cause}{name}"));
            error.with_note(ir.op(recipe.id).location(), "its recipe is here")
        };
        let cell = Cell::of(ir.ty(argument), recipe.ty).ok_or_else(|| refuse("whose size is not fixed"))?;
        let mut originals = init.into_iter().chain(copy).filter_map(|region| ir.entry_arguments(region).first());
        let reads_original = originals.any(|&original| ir.is_used(original));
        let map = target.private_maps.as_ref().and_then(|maps| usize::try_from(*maps.get(index)?).ok());
        let original = map.filter(|&map| reads_original && map < target.map_vars.len());
        if reads_original && original.is_none() {
            return Err(refuse("whose original is needed, but not mapped"));
        }
        Ok(Self { recipe: recipe.sym_name, init, copy, dealloc, argument, cell, original })
    }

    /// Allocates and initialises the variable, and gives it to the region. The copy of an absent scalar is absent.
    pub fn make(
        &self,
        rw: &mut Rewriter,
        body: &mut Body,
        mut original: Option<Value>,
        may_be_absent: bool,
    ) -> Result<Value, Diagnostic> {
        let mut private = self.cell.allocate(rw, body.space);
        let (ty, is_scalar) = (rw.ty(self.argument), self.init.is_none());
        let optional = original.filter(|&address| may_be_absent && is_scalar && rw.ty(address) == ty);
        if let Some(address) = optional {
            private = body.adapt(rw, private, ty)?;
            original = Some(select_if_present(rw, address, address, private));
        }
        for region in self.init.into_iter().chain(self.copy) {
            private = body.inline(rw, region, &[original, Some(private)])?.unwrap_or(private);
        }
        let private = body.adapt(rw, private, ty)?;
        let seen = optional.map_or(private, |address| select_if_present(rw, address, private, address));
        body.values.insert(self.argument, seen);
        Ok(private)
    }

    pub fn is_firstprivate(&self) -> bool {
        self.copy.is_some()
    }
}
