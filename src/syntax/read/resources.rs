//! The `{-# ... #-}` section of a file.

use super::elements::decode_hex;
use super::grammar::Rule;
use super::tree::Node;
use super::{Reader, Result};
use crate::data::Name;
use crate::ir::{Resource, ResourceValue};
use crate::schema;

impl Reader<'_> {
    pub(super) fn file_metadata(&mut self) -> Result<()> {
        self.parse(Rule::file_metadata, |input, node| node.children().try_for_each(|each| input.build_section(each)))
    }

    fn build_section(&mut self, node: Node) -> Result<()> {
        let mut parts = node.present()?.children();
        let key = parts.required().present()?;
        parts.check()?;
        let external = match key.text() {
            "dialect_resources" => false,
            "external_resources" => true,
            other => return Err(key.error(format!("unknown key '{other}' in file metadata dictionary"))),
        };
        parts.required().children().try_for_each(|group| self.build_resource_group(group, external))
    }

    fn build_resource_group(&mut self, node: Node, external: bool) -> Result<()> {
        let mut parts = node.present()?.children();
        let name = parts.required().present()?;
        let owner = self.build_name(name)?;
        parts.check()?;
        if !external && schema::dialect(&owner).is_none() && !schema::is_upstream_dialect(&owner) {
            return Err(name.error(format!("dialect '{owner}' is unknown")));
        }
        for resource in parts.required().children() {
            let mut parts = resource.present()?.children();
            let key = self.build_name(parts.required().present()?)?;
            let value = self.build_resource(parts.required().present()?, key, !external && owner == "builtin")?;
            self.ir.resources.push(Resource { external, owner, key, value });
        }
        Ok(())
    }

    fn build_resource(&mut self, node: Node, key: Name, must_be_blob: bool) -> Result<ResourceValue> {
        match node.text() {
            _ if must_be_blob => {}
            word @ ("true" | "false") => return Ok(ResourceValue::Bool(word == "true")),
            text if text.starts_with('"') && !text.starts_with("\"0x") => {
                return self.build_name(node).map(ResourceValue::String);
            }
            _ => {}
        }
        let complain = |rest: &str| node.error(format!("expected hex string blob for key '{key}'{rest}"));
        let blob = decode_hex(node.text()).ok_or_else(|| complain(""))?;
        let alignment =
            u32::from_le_bytes(*blob.first_chunk().ok_or_else(|| complain(" to encode alignment in first 4 bytes"))?);
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(complain(&format!(
                " to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}"
            )));
        }
        Ok(ResourceValue::Blob(blob))
    }
}
