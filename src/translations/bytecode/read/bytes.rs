//! The numbers, blobs and sections that a file is made of.

use std::fmt::Display;
use std::ops::Range;

use super::Result;
use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::translations::bytecode::format::{PADDING, section};

/// What is left to read of a part of the file.
#[derive(Clone, Copy, Default)]
pub struct Bytes<'a> {
    /// From the start of the file to the end of the part.
    file: &'a [u8],
    at: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8], part: Range<usize>) -> Self {
        Self { file: &file[..part.end], at: part.start }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.at..]
    }

    pub fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    #[cold]
    pub fn error(&self, cause: impl Display) -> Diagnostic {
        Diagnostic::error(Location::UNKNOWN, format!("cannot read bytecode at offset {}: {cause}", self.at))
    }

    pub fn require(&self, holds: bool, cause: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(cause)) }
    }

    /// Checks that nothing is left after `what`.
    pub fn finish(&self, what: &str) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self.error(format_args!("unexpected bytes after {what}"))) }
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        let byte = *self.file.get(self.at).ok_or_else(|| self.error("unexpected end of data"))?;
        self.at += 1;
        Ok(byte)
    }

    pub fn bool(&mut self) -> Result<bool> {
        Ok(self.byte()? != 0)
    }

    /// The next bytes, as a part of their own.
    pub fn part(&mut self, length: u64) -> Result<Self> {
        if length > self.rest().len() as u64 {
            return Err(self.error(format_args!("expected {length} bytes, but only {} remain", self.rest().len())));
        }
        let start = self.at;
        self.at += length as usize;
        Ok(Self::new(self.file, start..self.at))
    }

    /// A length, and that many bytes.
    pub fn blob(&mut self) -> Result<Self> {
        let length = self.number()?;
        self.part(length)
    }

    /// The zeros at the low end of the first byte count the bytes that follow it.
    #[inline]
    pub fn number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        if first & 1 == 1 {
            return Ok(u64::from(first >> 1));
        }
        let more = first.trailing_zeros();
        let high = self.part(more.into())?.rest().iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// A number with its sign in the lowest bit.
    pub fn signed(&mut self) -> Result<i64> {
        let number = self.number()?;
        Ok((number >> 1) as i64 ^ -((number & 1) as i64))
    }

    /// A number with a flag in the lowest bit.
    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        let number = self.number()?;
        Ok((number >> 1, number & 1 == 1))
    }

    pub fn number_u32(&mut self) -> Result<u32> {
        u32::try_from(self.number()?).map_err(|_| self.error("a number exceeds 32 bits"))
    }

    /// The position of one of `count` things.
    #[inline]
    pub fn index(&mut self, count: usize, what: &str) -> Result<usize> {
        let index = self.number()?;
        self.check_index(index, count, what)
    }

    #[inline]
    pub fn check_index(&self, index: u64, count: usize, what: &str) -> Result<usize> {
        if index < count as u64 { Ok(index as usize) } else { Err(self.out_of_range(index, count, what)) }
    }

    #[cold]
    fn out_of_range(&self, index: u64, count: usize, what: &str) -> Diagnostic {
        self.error(format_args!("there is no {what} {index} among {count}"))
    }

    /// A count, and that many items. Each takes a byte at least, so a false count ends with the data.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// The id and the data of a section.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, length) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.number_u32()?;
            self.align(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.part(length)?))
    }

    pub fn section_of(&mut self, wanted: u8) -> Result<Self> {
        let (id, data) = self.section()?;
        if id == wanted { Ok(data) } else { Err(data.error(format_args!("expected section {wanted}, but found {id}"))) }
    }

    pub fn align(&mut self, alignment: u32) -> Result<()> {
        self.require(alignment.is_power_of_two(), "an alignment must be a power of two")?;
        while !self.at.is_multiple_of(alignment as usize) {
            let byte = self.byte()?;
            self.require(byte == PADDING, "expected padding")?;
        }
        Ok(())
    }
}
