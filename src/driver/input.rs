//! From a file's bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{DecoderResult, Encoding};

use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::translations::bytecode;

/// Offsets are 32 bits, and the largest stands for an unknown place.
const MAX_BYTES: u64 = u32::MAX as u64 - 1;

/// A file, or standard input for `-`.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An input as text.
pub struct Text<'a> {
    pub text: Cow<'a, str>,
    /// The offsets of the replacement characters that stand for bytes which could not be decoded.
    pub damage: Vec<usize>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".to_owned() } else { path.to_string_lossy().into_owned() };
        let bytes = if is_stdin { read_stdin() } else { read_file(path) };
        Ok(Self { bytes: bytes.with_context(|| format!("cannot open input file '{name}'"))?, name })
    }

    pub fn is_bytecode(&self) -> bool {
        self.bytes.starts_with(bytecode::MAGIC)
    }

    pub fn decode(&self) -> Result<Text<'_>> {
        if self.is_bytecode() {
            bail!("'{}' is MLIR bytecode, not text", self.name);
        }
        let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&self.bytes);
        check_size(text.len() as u64).with_context(|| format!("cannot read '{}'", self.name))?;
        Ok(Text { text, damage: if is_damaged { find_damage(encoding, &self.bytes) } else { Vec::new() } })
    }
}

impl Text<'_> {
    /// The offsets in a chunk of the characters that could not be decoded.
    pub fn damage_in(&self, chunk: Range<usize>) -> Vec<usize> {
        let rest = &self.damage[self.damage.partition_point(|&offset| offset < chunk.start)..];
        rest.iter().map(|offset| offset - chunk.start).take_while(|&offset| offset < chunk.len()).collect()
    }
}

/// Decodes again, since the text cannot tell which of its replacement characters were written.
fn find_damage(encoding: &'static Encoding, mut bytes: &[u8]) -> Vec<usize> {
    let (mut decoder, mut buffer) = (encoding.new_decoder(), [0; 4096]);
    let (mut damage, mut offset) = (Vec::new(), 0);
    loop {
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        (bytes, offset) = (&bytes[read..], offset + written);
        match result {
            DecoderResult::InputEmpty => return damage,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                damage.push(offset);
                offset += char::REPLACEMENT_CHARACTER.len_utf8();
            }
        }
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        super::render::print_error_stream("opt: waiting for standard input; Ctrl-D ends it, and --help explains\n");
    }
    read_all(io::stdin().lock(), 0)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    read_all(file, size as usize)
}

fn read_all(reader: impl Read, expected_size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected_size)?;
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn check_size(size: u64) -> Result<()> {
    if size > MAX_BYTES {
        bail!("it exceeds the input size limit of 4 GiB");
    }
    Ok(())
}

/// Refuses the text if a character that could not be decoded, at one of these offsets, is outside a comment.
pub fn check_encoding(text: &str, damage: &[usize]) -> Result<(), Diagnostic> {
    let (mut in_string, mut in_comment, mut previous) = (false, false, ' ');
    for (offset, character) in text.char_indices() {
        let escaped = in_string && previous == '\\';
        match character {
            '\n' => (in_string, in_comment) = (false, false),
            '\r' => in_comment = false,
            _ if in_comment => {}
            char::REPLACEMENT_CHARACTER if damage.binary_search(&offset).is_ok() => {
                let message = "the file is not UTF-8; in a string, write such a byte as \\XX";
                return Err(Diagnostic::error(Location::at(offset), message));
            }
            '"' if !escaped => in_string = !in_string,
            '/' if previous == '/' && !in_string => in_comment = true,
            _ => {}
        }
        previous = if escaped { ' ' } else { character };
    }
    Ok(())
}
