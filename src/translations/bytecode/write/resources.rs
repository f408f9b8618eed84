//! Resources. One section lists their keys and sizes, in groups by owner, and another holds their values.

use rustc_hash::FxHashMap;

use super::bytes::Bytes;
use super::{Result, Writer};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Resource, ResourceValue};
use crate::translations::bytecode::format::{resource, section};

/// Each blob may cost its alignment in padding.
const LARGEST_ALIGNMENT: u32 = 1 << 16;

#[derive(Default)]
struct Sections {
    list: Bytes,
    values: Bytes,
    alignment: u32,
}

impl Writer<'_> {
    pub(super) fn resource_sections(&mut self, out: &mut Bytes) -> Result<()> {
        let (ir, mut sections) = (self.ir, Sections::default());
        let groups = ir.resources.chunk_by(|a, b| (a.external, a.owner) == (b.external, b.owner));
        let (external, owned): (Vec<_>, Vec<_>) = groups.partition(|group| group[0].external);
        let (builtin, other): (Vec<_>, Vec<_>) = owned.into_iter().partition(|group| group[0].owner == self.builtin);
        sections.list.count(external.len());
        for group in external {
            sections.list.number(self.strings.position(group[0].owner));
            self.resource_group(&mut sections, entries(group), false)?;
        }
        // Attributes name these by their positions, so they come before those of other dialects.
        let builtin = self.builtin_resources(builtin.into_iter().flatten().collect());
        if !builtin.is_empty() {
            sections.list.number(self.dialects.position(self.builtin));
            self.resource_group(&mut sections, builtin, self.options.elide_resources)?;
        }
        for group in other {
            sections.list.number(self.dialects.position(group[0].owner));
            self.resource_group(&mut sections, entries(group), self.options.elide_resources)?;
        }
        out.section(section::RESOURCE_SIZES, &sections.list);
        if sections.alignment <= 1 {
            out.section(section::RESOURCES, &sections.values);
            return Ok(());
        }
        out.byte(section::RESOURCES | section::ALIGNED);
        out.count(sections.values.size());
        out.number(sections.alignment);
        out.align(sections.alignment);
        out.extend(&sections.values.0);
        Ok(())
    }

    /// Those that are named, which need not have a value; and all, if raw text may name any.
    fn builtin_resources<'ir>(&mut self, all: Vec<&'ir Resource>) -> Vec<(Name, Option<&'ir ResourceValue>)> {
        if self.ir.original.keeps_resources {
            all.iter().for_each(|resource| _ = self.resource_keys.position(resource.key));
        }
        let values: FxHashMap<Name, &ResourceValue> =
            all.iter().map(|resource| (resource.key, &resource.value)).collect();
        self.resource_keys.all.iter().map(|&key| (key, values.get(&key).copied())).collect()
    }

    fn resource_group(
        &mut self,
        out: &mut Sections,
        group: Vec<(Name, Option<&ResourceValue>)>,
        elides: bool,
    ) -> Result<()> {
        out.list.count(group.len());
        for (key, value) in group {
            let start = out.values.size();
            let kind =
                value.filter(|_| !elides).map_or(Ok(resource::BLOB), |value| self.resource_value(out, key, value))?;
            out.list.number(self.strings.position(key));
            out.list.count(out.values.size() - start);
            out.list.byte(kind);
        }
        Ok(())
    }

    /// Gives the value's kind.
    fn resource_value(&mut self, out: &mut Sections, key: Name, value: &ResourceValue) -> Result<u8> {
        let blob = match value {
            ResourceValue::Bool(value) => {
                out.values.byte(*value);
                return Ok(resource::BOOL);
            }
            ResourceValue::String(text) => {
                out.values.number(self.strings.position(*text));
                return Ok(resource::STRING);
            }
            ResourceValue::Blob(blob) => blob,
        };
        let (alignment, data) = blob.split_first_chunk().expect("a blob starts with its alignment");
        let alignment = u32::from_le_bytes(*alignment).max(1);
        if alignment > LARGEST_ALIGNMENT {
            let text =
                format!("the alignment of resource {key:?} exceeds the limit of {LARGEST_ALIGNMENT} bytes in bytecode");
            return Err(Diagnostic::error(self.ir.op(self.ir.root()).location(), text));
        }
        out.alignment = out.alignment.max(alignment);
        out.values.number(alignment);
        out.values.count(data.len());
        out.values.align(alignment);
        out.values.extend(data);
        Ok(resource::BLOB)
    }
}

fn entries(group: &[Resource]) -> Vec<(Name, Option<&ResourceValue>)> {
    group.iter().map(|resource| (resource.key, Some(&resource.value))).collect()
}
