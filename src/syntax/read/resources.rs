//! The `{-# ... #-}` section of a file.

use super::elements::decode_hex;
use super::{Reader, Result, TokenKind};
use crate::data::Name;
use crate::ir::{Resource, ResourceValue};
use crate::schema;

impl Reader<'_> {
    pub(super) fn resources(&mut self) -> Result<()> {
        self.seek(self.offset() + "{-#".len());
        if !self.rest().starts_with("#-}") {
            self.separated(Self::resource_section)?;
        }
        if !self.rest().starts_with("#-}") {
            return Err(self.expected("',' or '#-}'"));
        }
        self.seek(self.offset() + "#-}".len());
        Ok(())
    }

    fn resource_section(&mut self) -> Result<()> {
        let start = self.offset();
        let key =
            self.optional_keyword().ok_or_else(|| self.error("expected identifier key in file metadata dictionary"))?;
        self.expect(":")?;
        let external = match key {
            "dialect_resources" => false,
            "external_resources" => true,
            _ => return Err(self.error_at(start, format!("unknown key '{key}' in file metadata dictionary"))),
        };
        self.list("{}", |input| input.resource_group(external)).map(drop)
    }

    fn resource_group(&mut self, external: bool) -> Result<()> {
        let start = self.offset();
        let owner = self.resource_key()?;
        self.expect(":")?;
        if !external && schema::dialect(&owner).is_none() && !schema::is_upstream_dialect(&owner) {
            return Err(self.error_at(start, format!("dialect '{owner}' is unknown")));
        }
        let entries = self.list("{}", |input| {
            let key = input.resource_key()?;
            input.expect(":")?;
            Ok(Resource { external, owner, key, value: input.resource_value(key, !external && owner == "builtin")? })
        })?;
        self.ir.resources.extend(entries);
        Ok(())
    }

    fn resource_key(&mut self) -> Result<Name> {
        self.keyword_or_string().map_err(|_| self.error("expected identifier key for 'resource' entry"))
    }

    fn resource_value(&mut self, key: Name, must_be_blob: bool) -> Result<ResourceValue> {
        if !must_be_blob && (self.at("true") || self.at("false")) {
            return Ok(ResourceValue::Bool(self.advance() == "true"));
        }
        if !must_be_blob && self.kind() == TokenKind::String && !self.peek().starts_with("\"0x") {
            return self.string().map(ResourceValue::String);
        }
        let complain = |rest: &str| self.error(format!("expected hex string blob for key '{key}'{rest}"));
        let blob = decode_hex(self.peek()).ok_or_else(|| complain(""))?;
        let alignment =
            u32::from_le_bytes(*blob.first_chunk().ok_or_else(|| complain(" to encode alignment in first 4 bytes"))?);
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(complain(&format!(
                " to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}"
            )));
        }
        self.advance();
        Ok(ResourceValue::Blob(blob))
    }
}
