//! Bounds the text that a binary may stand for.
//!
//! A binary shares types and constants by id, while text spells each out at every use. So a few hundred words can
//! describe more text than any machine holds, and such a binary is refused.

use rustc_hash::FxHashMap;

use super::{Result, error};
use crate::data::{Attr, Type, deeper};
use crate::dialects::spirv::types::{self, Decoration, Struct, type_field};

/// How deep types and constants may nest. The specification asks for 255 levels.
pub const MAX_NESTING: usize = 1000;

pub struct Budget {
    /// How many more scalars, types and ops may be spelled.
    left: u64,
    weights: FxHashMap<Type, u64>,
}

impl Budget {
    pub fn for_binary(bytes: usize) -> Self {
        Self { left: (1 << 21) + 256 * bytes as u64, weights: FxHashMap::default() }
    }

    pub fn spend(&mut self, weight: u64) -> Result<()> {
        let left = self.left.checked_sub(weight);
        self.left = left.ok_or_else(|| error("the module's types and constants are too large to write out as text"))?;
        Ok(())
    }

    /// Accounts for spelling this type once.
    pub fn spell(&mut self, ty: Type) -> Result<()> {
        if let Some(&weight) = self.weights.get(&ty) {
            return self.spend(weight);
        }
        let before = self.left;
        self.walk(ty, &mut Vec::new())?;
        self.weights.insert(ty, before - self.left);
        Ok(())
    }

    /// Follows the printer, which spells a named struct by its name alone only inside itself.
    fn walk(&mut self, ty: Type, enclosing: &mut Vec<Type>) -> Result<()> {
        let name = ty.as_record().map(|record| record.name).or_else(|| ty.field("name")?.as_string());
        let name = name.or_else(|| ty.field("length")?.as_flat_symbol());
        self.spend(1 + name.map_or(0, |name| name.len() as u64 / 16))?;
        if enclosing.len() > MAX_NESTING {
            return Err(error("a type nests too deeply"));
        }
        if ty.as_record().is_some() && enclosing.contains(&ty) {
            return Ok(());
        }
        let parts = match (ty.signature(), Struct::of(ty)) {
            (Some((inputs, results)), _) => [inputs, results].concat(),
            (_, Some(body)) => {
                let text = |each: &Decoration| each.value.and_then(Attr::as_string).map_or(0, |text| text.len() as u64);
                let all = body.member_decorations.iter().flatten().chain(&body.decorations);
                self.spend(all.map(|each| 1 + text(each) / 16).sum())?;
                body.members
            }
            _ => Vec::from_iter(types::member(ty, 0).or_else(|| type_field(ty, "pointee"))),
        };
        enclosing.push(ty);
        parts.into_iter().try_for_each(|part| deeper(|| self.walk(part, enclosing)))?;
        enclosing.pop();
        Ok(())
    }
}
