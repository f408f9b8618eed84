//! Cuts a binary into instructions, and takes their operands one at a time.

use ::spirv::{MAGIC_NUMBER, Op as Opcode};

use super::{Result, error};
use crate::data::Name;
use crate::diagnostic::Diagnostic;

const HEADER_WORDS: usize = 5;

/// The words of a binary of either byte order, whose header is sound.
pub struct Binary(Vec<u32>);

/// An instruction, with the operands that have not been taken yet.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub opcode: Opcode,
    pub rest: &'a [u32],
}

impl Binary {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let (chunks, []) = bytes.as_chunks() else {
            return Err(error("SPIR-V binary module must contain integral number of 32-bit words"));
        };
        if chunks.len() < HEADER_WORDS {
            return Err(error("SPIR-V binary module must have a 5-word header"));
        }
        let decode =
            [u32::from_le_bytes, u32::from_be_bytes].into_iter().find(|decode| decode(chunks[0]) == MAGIC_NUMBER);
        let decode = decode.ok_or_else(|| error("incorrect magic number"))?;
        Ok(Self(chunks.iter().map(|&chunk| decode(chunk)).collect()))
    }

    /// The minor version; the major one is 1.
    pub fn version(&self) -> Result<u32> {
        match self.0[1].to_be_bytes() {
            [_, 1, minor @ 0..=6, _] => Ok(minor.into()),
            [_, 1, minor, _] => Err(error(format!("unsupported SPIR-V minor version: {minor}"))),
            [_, major, ..] => Err(error(format!("unsupported SPIR-V major version: {major}"))),
        }
    }

    pub fn instructions(&self) -> Result<Vec<Instruction<'_>>> {
        let (mut all, mut rest) = (Vec::new(), &self.0[HEADER_WORDS..]);
        while let Some(&first) = rest.first() {
            let (count, number) = (first as usize >> 16, first & 0xFFFF);
            if count == 0 {
                return Err(error("word count cannot be zero"));
            }
            let words = rest.split_off(..count).ok_or_else(|| error("insufficient words for the last instruction"))?;
            let opcode = Opcode::from_u32(number).ok_or_else(|| error(format!("unhandled opcode {number}")))?;
            all.push(Instruction { opcode, rest: &words[1..] });
        }
        Ok(all)
    }
}

impl<'a> Instruction<'a> {
    pub fn word(&mut self) -> Result<u32> {
        self.optional_word().ok_or_else(|| self.error("has too few operands"))
    }

    pub fn optional_word(&mut self) -> Option<u32> {
        self.rest.split_off_first().copied()
    }

    pub fn all_words(&mut self) -> &'a [u32] {
        std::mem::take(&mut self.rest)
    }

    /// The bits of a number of this width.
    pub fn number(&mut self, width: u32) -> Result<u64> {
        match width {
            1..=32 => Ok(u64::from(self.word()? & (u32::MAX >> (32 - width)))),
            64 => Ok(u64::from(self.word()?) | u64::from(self.word()?) << 32),
            _ => Err(error(format!("unsupported Op{:?} bitwidth: {width}", self.opcode))),
        }
    }

    pub fn string(&mut self) -> Result<Name> {
        let mut bytes = Vec::new();
        loop {
            let word = self.optional_word().ok_or_else(|| self.error("has a string without an end"))?;
            for byte in word.to_le_bytes() {
                if byte == 0 {
                    return Ok(Name::from_bytes(&bytes));
                }
                bytes.push(byte);
            }
        }
    }

    pub fn end(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.error("has more operands than expected")) }
    }

    /// An error that starts with the instruction's name.
    pub fn error(&self, text: impl std::fmt::Display) -> Diagnostic {
        error(format!("Op{:?} {text}", self.opcode))
    }
}
