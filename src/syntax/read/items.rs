//! Types and attributes that another format holds as text, one by one.

use std::ops::Range;

use super::{ReadOptions, Reader, Result};
use crate::data::Item;
use crate::ir::Ir;

/// Each text has this many `distinct` numbers to itself. Higher ones mean the same in all.
pub(super) const OWN_DISTINCT_NUMBERS: u64 = 1 << 32;

/// Reads parts of one text in any order, with one set of caches.
pub struct ItemReader<'src> {
    reader: Reader<'src>,
    /// How many parts with `distinct` attributes have been read.
    distinct_parts: u64,
}

impl<'src> ItemReader<'src> {
    /// `scope` is that of the IR which gets the items.
    pub fn new(text: &'src str, options: &ReadOptions, scope: u32) -> Self {
        let options = ReadOptions { keep_names: false, keep_comments: false, ..*options };
        Self { reader: Reader::new(text, text.len(), options, Ir::in_scope(scope)), distinct_parts: 0 }
    }

    /// The type or attribute that fills this part of the text. After an error the reader is of no more use.
    pub fn item(&mut self, part: Range<usize>, is_type: bool) -> Result<Item> {
        let reader = &mut self.reader;
        // The same spelling means another attribute in each part.
        let spellings = reader.lexer.text[part.clone()].contains("distinct").then(|| {
            self.distinct_parts += 1;
            reader.first_distinct_id = 2 * OWN_DISTINCT_NUMBERS * self.distinct_parts;
            std::mem::take(&mut reader.spellings)
        });
        reader.seek(part.start);
        let item = if is_type { Item::Type(reader.ty()?) } else { Item::Attr(reader.attribute()?) };
        if reader.lexer.at.previous_end != part.end {
            return Err(reader.error("the text is not just one type or attribute"));
        }
        if let Some(spellings) = spellings {
            reader.spellings = spellings;
        }
        Ok(item)
    }

    /// Whether text of an upstream dialect without a table was read, which may name resources.
    pub fn has_raw_text(&self) -> bool {
        self.reader.has_raw_text
    }
}
