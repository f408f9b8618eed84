//! The numbers, blobs and sections that a file is made of.

use crate::translations::bytecode::format::PADDING;

/// The bytes of a length that is filled in later. They hold 35 bits.
const LATE_LENGTH: usize = 5;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn byte(&mut self, byte: impl Into<u8>) {
        self.0.push(byte.into());
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// The zeros at the low end of the first byte count the bytes that follow it.
    pub fn number(&mut self, number: impl Into<u64>) {
        let number = number.into();
        match (u64::BITS - number.leading_zeros()).div_ceil(7) as usize {
            ..=1 => self.byte((number as u8) << 1 | 1),
            size @ ..=8 => self.extend(&prefixed(number, size)[..size]),
            _ => {
                self.byte(0);
                self.extend(&number.to_le_bytes());
            }
        }
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// A number with its sign in the lowest bit.
    pub fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63) as u64);
    }

    /// A number with a flag in the lowest bit.
    pub fn flagged(&mut self, number: impl Into<u64>, flag: bool) {
        self.number(number.into() << 1 | u64::from(flag));
    }

    pub fn optional(&mut self, number: Option<impl Into<u64>>) {
        let number = number.map(Into::into);
        self.flagged(number.unwrap_or(0), number.is_some());
    }

    pub fn blob(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.extend(bytes);
    }

    pub fn section(&mut self, id: u8, data: &Bytes) {
        self.byte(id);
        self.blob(&data.0);
    }

    /// Starts a section whose data is written in place. `close_section` takes what this gives.
    pub fn open_section(&mut self, id: u8) -> usize {
        self.byte(id);
        self.extend(&[0; LATE_LENGTH]);
        self.size()
    }

    pub fn close_section(&mut self, start: usize) {
        let length = prefixed((self.size() - start) as u64, LATE_LENGTH);
        self.0[start - LATE_LENGTH..start].copy_from_slice(&length[..LATE_LENGTH]);
    }

    pub fn align(&mut self, alignment: u32) {
        self.0.resize(self.size().next_multiple_of(alignment as usize), PADDING);
    }
}

fn prefixed(number: u64, size: usize) -> [u8; 8] {
    ((number << 1 | 1) << (size - 1)).to_le_bytes()
}
