//! Resources. One section lists their keys and sizes, in groups by owner, and another holds their values.

use super::bytes::Bytes;
use super::tables::Sections;
use super::{Reader, Result};
use crate::data::Name;
use crate::ir::{Resource, ResourceValue};
use crate::schema;
use crate::translations::bytecode::format::{BUILTIN, resource, section};

impl Reader<'_> {
    pub(super) fn resources(&mut self, sections: &Sections, dialects: &[Name]) -> Result<()> {
        let Some(mut list) = sections.optional(section::RESOURCE_SIZES) else { return Ok(()) };
        let mut values = sections.required(section::RESOURCES)?;
        for _ in 0..list.number()? {
            let owner = self.strings.read(&mut list)?;
            self.resource_group(&mut list, &mut values, owner, true)?;
        }
        while !list.is_empty() {
            let owner = dialects[list.index(dialects.len(), "dialect")?];
            if schema::dialect(&owner).is_none() && !schema::is_upstream_dialect(&owner) {
                return Err(list.error(format_args!("dialect '{}' is unknown", owner.escape_debug())));
            }
            self.resource_group(&mut list, &mut values, owner, false)?;
        }
        Ok(())
    }

    fn resource_group(&mut self, list: &mut Bytes, values: &mut Bytes, owner: Name, external: bool) -> Result<()> {
        for _ in 0..list.number()? {
            let (key, size, kind) = (self.strings.read(list)?, list.number()?, list.byte()?);
            if !external {
                self.resource_keys.push(key);
            }
            // One without data is only declared.
            if size > 0 {
                list.require(
                    external || owner != BUILTIN || kind == resource::BLOB,
                    "a builtin resource must be a blob",
                )?;
                let value = self.resource_value(values.part(size)?, kind)?;
                self.ir.resources.push(Resource { external, owner, key, value });
            }
        }
        Ok(())
    }

    fn resource_value(&mut self, mut bytes: Bytes, kind: u8) -> Result<ResourceValue> {
        let value = match kind {
            resource::BOOL => ResourceValue::Bool(bytes.bool()?),
            resource::STRING => ResourceValue::String(self.strings.read(&mut bytes)?),
            resource::BLOB => {
                let (alignment, size) = (bytes.number_u32()?, bytes.number()?);
                bytes.align(alignment)?;
                ResourceValue::Blob([&alignment.to_le_bytes(), bytes.part(size)?.rest()].concat())
            }
            _ => return Err(bytes.error(format_args!("no resource has the kind {kind}"))),
        };
        bytes.finish("a resource").map(|()| value)
    }
}
