//! `private` and `firstprivate` variables, which the outlined function makes by their recipes.

use super::body::{Body, is_used};
use super::memory::{Cell, select_if_present};
use super::origin::{naming_clause, variable_name};
use super::unit::Unit;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::omp::clause_arguments;
use crate::ir::{Ir, Op, OpRef, Region, Value};

#[derive(Clone, Copy)]
pub struct Private {
    /// The `omp.private` that says how.
    recipe: Op,
    pub symbol: Attr,
    pub argument: Value,
    cell: Cell,
    /// The index of the map entry that brings the original.
    pub original: Option<usize>,
}

impl Private {
    pub fn read_all(target: OpRef, unit: &Unit) -> Result<Vec<Self>, Diagnostic> {
        let symbols = target.attr("private_syms").and_then(Attr::as_array).unwrap_or_default();
        let maps = target.attr("private_maps").and_then(Attr::as_ints).unwrap_or_default();
        let read = |(index, &argument): (usize, &Value)| {
            let recipe = symbols.get(index).and_then(|&symbol| unit.lookup(target.ir, symbol));
            let recipe = recipe.filter(|recipe| recipe.is("omp.private"));
            let recipe = recipe.ok_or_else(|| target.error("has a 'private' variable without an 'omp.private'"))?;
            Self::read(target, recipe, index, argument, maps.get(index).and_then(|&map| usize::try_from(map).ok()))
        };
        clause_arguments(target, "private_vars").iter().enumerate().map(read).collect()
    }

    fn read(
        target: OpRef,
        recipe: OpRef,
        index: usize,
        argument: Value,
        original: Option<usize>,
    ) -> Result<Self, Diagnostic> {
        let ir = target.ir;
        let refuse = |cause: &str| {
            let name = naming_clause(variable_name(ir, target.values("private_vars")[index]));
            let error = target.error(format!("cannot be outlined with a '{}' variable {cause}{name}", clause(recipe)));
            error.with_note(recipe.location(), "its recipe is here")
        };
        let content = recipe.attr("type").and_then(Attr::as_type).unwrap_or_else(Type::none);
        let cell = Cell::of(ir.ty(argument), content).ok_or_else(|| refuse("whose size is not fixed"))?;
        let reads_original = ["init_region", "copy_region"]
            .into_iter()
            .filter_map(|name| filled(recipe, name))
            .any(|region| ir.entry_arguments(region).first().is_some_and(|&original| is_used(ir, region, original)));
        let original = original.filter(|&index| reads_original && index < target.values("map_vars").len());
        if reads_original && original.is_none() {
            return Err(refuse("whose original is needed, but not mapped"));
        }
        let symbol = Attr::symbol(recipe.symbol_name().expect("the recipe was found by its name"));
        Ok(Self { recipe: recipe.id(), symbol, argument, cell, original })
    }

    /// Allocates and initialises the variable, and gives it to the region. The copy of an absent scalar is absent.
    pub fn make(&self, body: &mut Body, mut original: Option<Value>, may_be_absent: bool) -> Result<Value, Diagnostic> {
        let mut private = self.cell.allocate(&mut body.emit, body.space);
        let is_scalar = filled(body.emit.ir.op(self.recipe), "init_region").is_none();
        let ty = body.emit.ir.ty(self.argument);
        let optional = original.filter(|&address| may_be_absent && is_scalar && body.emit.ir.ty(address) == ty);
        if let Some(address) = optional {
            private = body.adapt(private, ty)?;
            original = Some(select_if_present(&mut body.emit, address, address, private));
        }
        for step in ["init_region", "copy_region"] {
            if let Some(region) = filled(body.emit.ir.op(self.recipe), step) {
                private = body.inline(region, &[original, Some(private)])?.unwrap_or(private);
            }
        }
        let private = body.adapt(private, ty)?;
        let seen = optional.map_or(private, |address| select_if_present(&mut body.emit, address, private, address));
        body.values.insert(self.argument, seen);
        Ok(private)
    }

    pub fn free(&self, body: &mut Body, private: Value) -> Result<(), Diagnostic> {
        if let Some(region) = filled(body.emit.ir.op(self.recipe), "dealloc_region") {
            body.inline(region, &[Some(private)])?;
        }
        Ok(())
    }

    pub fn needs_freeing(&self, ir: &Ir) -> bool {
        filled(ir.op(self.recipe), "dealloc_region").is_some()
    }

    pub fn is_firstprivate(&self, ir: &Ir) -> bool {
        clause(ir.op(self.recipe)) == "firstprivate"
    }
}

fn clause(recipe: OpRef) -> &'static str {
    if filled(recipe, "copy_region").is_some() { "firstprivate" } else { "private" }
}

fn filled(recipe: OpRef, name: &str) -> Option<Region> {
    recipe.region(name).filter(|&region| recipe.ir.entry(region).is_some())
}
