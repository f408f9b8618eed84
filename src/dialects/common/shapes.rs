//! What the dialects of shaped types share.

use crate::data::{Attr, DYNAMIC, Type, TypeKind};
use crate::dialects::checks::Required;
use crate::schema::Member;
use crate::syntax::hooks::Directive;

/// No text can name more results than this by a type alone.
const MOST_ELEMENTS: i64 = 1 << 24;

pub fn dynamic_count(extents: &[i64]) -> usize {
    extents.iter().filter(|&&extent| extent == DYNAMIC).count()
}

pub fn space(memref: Type) -> Option<Attr> {
    match *memref.kind() {
        TypeKind::MemRef { space, .. } => space,
        _ => None,
    }
}

/// `$element_types(whole, elements)`: the type of `whole`, which also gives the number and type of the elements.
pub const ELEMENT_TYPES: Directive = Directive {
    read: |input, op, groups| {
        let ty = input.ty()?;
        let whole = op.def.member(groups[0]).and_then(|member| op.def.group(member));
        if let Some(constraint) = whole.map(|group| &group.constraint).filter(|it| !it.allows_type(ty)) {
            return Err(
                input.error_at(op.start, format!("'{}' must be {}, but got '{ty}'", groups[0], constraint.describe()))
            );
        }
        let Some(count) = ty.element_count().filter(|&count| count <= MOST_ELEMENTS) else {
            return Err(input.error_at(op.start, format!("'{ty}' has too many elements to list")));
        };
        let (count, given) = (count as usize, op.count_of(groups[1]));
        if matches!(op.def.member(groups[1]), Some(Member::Operand(_))) && count != given {
            return Err(input.count_mismatch(op.start, given, count));
        }
        op.add_types(groups[0], [ty]);
        op.add_types(groups[1], std::iter::repeat_n(ty.scalar(), count));
        Ok(())
    },
    print: |out, op, groups| out.ty(op.type_of(groups[0])),
};
