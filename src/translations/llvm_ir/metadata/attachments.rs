//! The metadata at the end of an instruction, and debug records.

use smallvec::SmallVec;

use super::Metadata;
use super::dwarf::write_expression;
use crate::data::{Attr, Location, NamedAttr};
use crate::ir::OpRef;
use crate::sorting::Sorting;
use crate::translations::llvm_ir::writer::{Hole, Late, Operand, Typed, Writer, put};

impl Writer<'_> {
    #[inline]
    pub fn write_location(&mut self, location: Location) {
        if (self.flow.subprogram.is_some() || location.written.is_some())
            && let Some(place) = self.place(location)
        {
            put!(self, ", !dbg ", place);
        }
    }

    fn place(&mut self, location: Location) -> Option<Hole> {
        let (places, scope, source) = (&mut self.part.places, self.flow.subprogram, self.module.source);
        let index = match location.written {
            Some(written) => places.of(written, scope, None)?,
            None => {
                // `mlir-translate` counts lines from the start of a chunk.
                let mut position = source.position(location.offset()?);
                position.line -= source.first_line() - 1;
                places.at(position, scope?, None)
            }
        };
        Some(self.hole_for(Late::Place(index)))
    }

    /// What the attributes of the current op stand for.
    pub fn write_attachments(&mut self) {
        let op = self.op;
        let own = op.properties().iter().chain(op.discardable().iter().filter(|attr| attr.name == "llvm.mmra"));
        let mut found: SmallVec<[_; 4]> = own.filter_map(|&attr| Some((kind(attr)?, attr))).collect();
        found.order_by_key(|((rank, _), _)| *rank);
        for ((_, kind), NamedAttr { name, value }) in found {
            let known = self.caches.attachments.get(&(name, value)).map(|&index| Hole(index));
            let hole = known.unwrap_or_else(|| self.hole_for(Late::Metadata(attachment(kind, value))));
            self.caches.attachments.insert((name, value), hole.0);
            put!(self, ", !", kind, " ", hole);
        }
    }
}

/// The place of an attribute's metadata among an instruction's, and its name.
fn kind(attr: NamedAttr) -> Option<(u8, &'static str)> {
    let length = || attr.value.as_array().map_or(1, <[Attr]>::len);
    Some(match attr.name.as_str() {
        // LLVM takes only one tag, and leaving them out is safe.
        "tbaa" if length() == 1 => (1, "tbaa"),
        "branch_weights" if attr.value.as_dense_array().is_some_and(|weights| !weights.is_empty()) => (2, "prof"),
        "invariant" => (3, "invariant.load"),
        "alias_scopes" if length() > 0 => (4, "alias.scope"),
        "noalias_scopes" if length() > 0 => (5, "noalias"),
        "nontemporal" => (6, "nontemporal"),
        "dereferenceable" if attr.value.field("mayBeNull")?.as_bool()? => (7, "dereferenceable_or_null"),
        "dereferenceable" => (7, "dereferenceable"),
        "invariantGroup" => (8, "invariant.group"),
        "loop_annotation" => (9, "llvm.loop"),
        "access_groups" if length() > 0 => (10, "llvm.access.group"),
        "llvm.mmra" if length() > 0 && is_tags(attr.value) => (11, "mmra"),
        _ => return None,
    })
}

fn is_tags(value: Attr) -> bool {
    value.as_array().unwrap_or(&[value]).iter().all(|tag| tag.is("llvm.mmra_tag"))
}

fn attachment(kind: &str, value: Attr) -> Metadata {
    Metadata::List(match (kind, value.as_array()) {
        ("invariant.load" | "invariant.group", _) => Vec::new(),
        ("nontemporal", _) => vec![Metadata::int(1, 32)],
        ("prof", _) => {
            let weights = value.as_ints().into_iter().flatten().map(|weight| Metadata::int(weight, 32));
            [Metadata::string("branch_weights")].into_iter().chain(weights).collect()
        }
        ("dereferenceable" | "dereferenceable_or_null", _) => {
            vec![Metadata::int(value.field("bytes").and_then(Attr::as_int).unwrap_or(0), 64)]
        }
        ("tbaa" | "llvm.access.group" | "mmra", Some(&[only])) => return Metadata::Node(only),
        (_, Some(_)) => Metadata::each(value),
        (_, None) => return Metadata::Node(value),
    })
}

/// For `llvm.intr.dbg.declare` and its like. A record without a location is left out.
pub(in crate::translations::llvm_ir) fn write_record(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let place = writer.place(op.location())?;
    let subject = Late::Metadata(Metadata::Node(op.attr("varInfo").or(op.attr("label"))?));
    put!(writer, "    #dbg_", op.name().trim_start_matches("llvm.intr.dbg."), "(");
    match op.operands() {
        &[value] => {
            put!(writer, Typed(value), ", ", subject, ", ");
            write_expression(&mut writer.out, op.attr("locationExpr"));
        }
        _ => put!(writer, subject),
    }
    put!(writer, ", ", place, ")\n");
    None
}
