//! Decides which structs are decorated `Block` though their types do not say so.
//!
//! As in LLVM, those are the ones that the host shares. But no block may hold another, so this waits for all types.
//! Nor is a struct made a block that would then need a layout which it lacks.

use std::mem::take;

use ::spirv::{Decoration, StorageClass};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Writer};
use crate::data::{Attr, Location, Type, deeper};
use crate::dialects::spirv::types::{self, Struct};

#[derive(Default)]
pub struct Blocks {
    /// The structs whose types have a `Block` or `BufferBlock` decoration.
    stated: FxHashSet<Type>,
    /// The structs to which a pointer into shared memory points.
    shared: Vec<Type>,
    /// Those of them that a variable holds, and where it stands.
    variables: FxHashMap<Type, Location>,
    surveys: FxHashMap<Type, Survey>,
}

/// What holds for a type and all that is in it.
#[derive(Clone, Copy)]
struct Survey {
    is_laid_out: bool,
    holds_block: bool,
}

impl Blocks {
    pub fn note_struct(&mut self, ty: Type, body: &Struct) {
        let codes = [Decoration::Block as u32, Decoration::BufferBlock as u32];
        self.stated.extend(body.decorations.iter().any(|each| codes.contains(&each.code)).then_some(ty));
    }

    pub fn note_pointer(&mut self, pointee: Type, storage_class: u32) {
        self.shared.extend(is_shared_struct(pointee, storage_class).then_some(pointee));
    }

    pub fn note_variable(&mut self, pointee: Type, storage_class: u32, location: Location) {
        if is_shared_struct(pointee, storage_class) {
            self.variables.entry(pointee).or_insert(location);
        }
    }

    fn can_be_block(&mut self, ty: Type) -> bool {
        let survey = self.survey(ty);
        !survey.holds_block && (survey.is_laid_out || !self.variables.contains_key(&ty))
    }

    fn survey(&mut self, ty: Type) -> Survey {
        if let Some(&survey) = self.surveys.get(&ty) {
            return survey;
        }
        let mut whole = Survey { is_laid_out: has_layout(ty), holds_block: self.stated.contains(&ty) };
        for part in types::parts(ty) {
            let part = deeper(|| self.survey(part));
            whole.is_laid_out &= part.is_laid_out;
            whole.holds_block |= part.holds_block;
        }
        self.surveys.insert(ty, whole);
        whole
    }

    /// Every type that a stated or shared struct holds, other than through a pointer.
    fn contents(&self) -> FxHashSet<Type> {
        let (mut found, mut pending) =
            (FxHashSet::default(), Vec::from_iter(self.stated.iter().chain(&self.shared).copied()));
        while let Some(ty) = pending.pop() {
            pending.extend(types::parts(ty).into_iter().filter(|&part| found.insert(part)));
        }
        found
    }
}

/// Whether a struct or array says where its own members lie.
fn has_layout(ty: Type) -> bool {
    let Some(body) = Struct::of(ty) else {
        return !ty.is("spirv.array") && !ty.is("spirv.rtarray") || ty.field("stride").is_some();
    };
    let is_placed = |(member, list): (&Type, &Vec<types::Decoration>)| {
        !member.is("spirv.matrix") || list.iter().any(|each| each.code == Decoration::MatrixStride as u32)
    };
    body.offsets.len() == body.members.len() && body.members.iter().zip(&body.member_decorations).all(is_placed)
}

fn is_shared_struct(pointee: Type, storage_class: u32) -> bool {
    use StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
    let class = StorageClass::from_u32(storage_class);
    pointee.is("spirv.struct") && matches!(class, Some(PhysicalStorageBuffer | PushConstant | StorageBuffer | Uniform))
}

impl Writer<'_> {
    pub(super) fn decorate_blocks(&mut self) -> Result<()> {
        let mut blocks = take(&mut self.blocks);
        let mut seen = FxHashSet::default();
        blocks.shared =
            take(&mut blocks.shared).into_iter().filter(|&ty| seen.insert(ty) && blocks.can_be_block(ty)).collect();
        let contents = blocks.contents();
        for ty in blocks.shared {
            if !contents.contains(&ty) {
                let id = self.type_id(ty)?;
                self.decorate(id, Decoration::Block as u32, Attr::unit())?;
            } else if let Some(&location) = blocks.variables.get(&ty) {
                self.location = location;
                return Err(self.error(format!(
                    "'{ty}' must be a Block for this variable, and cannot be one inside another; name one of the two"
                )));
            }
        }
        Ok(())
    }
}
