//! From a file's bytes to chunks of text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{DecoderResult, Encoding};
use memchr::memmem;

use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::translations::bytecode;

/// Offsets are 32 bits, and the largest stands for an unknown place.
const MAX_BYTES: u64 = u32::MAX as u64 - 1;
/// A marker that lacks at most this many bytes at its end is probably mistyped.
const NEAR_MISS: usize = 2;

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

/// The text between two markers.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub text: &'a str,
    pub start: usize,
    pub first_line: u32,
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
    pub fn damage_in(&self, chunk: &Chunk) -> Vec<usize> {
        let rest = &self.damage[self.damage.partition_point(|&offset| offset < chunk.start)..];
        rest.iter().map(|offset| offset - chunk.start).take_while(|&offset| offset < chunk.text.len()).collect()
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

/// Cuts `text` at each `marker`, wherever in a line it stands. Also gives the offsets of markers that fall short.
pub fn split<'a>(text: &'a str, marker: &str) -> (Vec<Chunk<'a>>, Vec<usize>) {
    let (mut chunks, mut near_misses) = (Vec::new(), Vec::new());
    let (mut start, mut first_line) = (0, 1);
    let stem = &marker.as_bytes()[..if marker.len() > 2 * NEAR_MISS { marker.len() - NEAR_MISS } else { marker.len() }];
    for offset in (!marker.is_empty()).then(|| memmem::find_iter(text.as_bytes(), stem)).into_iter().flatten() {
        if offset < start {
            continue;
        }
        if !text[offset..].starts_with(marker) {
            near_misses.push(offset + stem.len());
            continue;
        }
        let text = &text[start..offset];
        chunks.push(Chunk { text, start, first_line });
        first_line += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32;
        start = offset + marker.len();
    }
    chunks.push(Chunk { text: &text[start..], start, first_line });
    (chunks, near_misses)
}

/// As `split`, for the formatter, which is also given files that nobody splits. There a marker may be a part of a longer
/// comment, or stand within an op.
pub fn split_to_format<'a>(text: &'a str, marker: &str, is_sound: impl Fn(&str) -> bool) -> Vec<Chunk<'a>> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for chunk in split(text, marker).0 {
        let marker_ends_line = chunk.text.lines().next().is_none_or(|rest| rest.trim().is_empty());
        match chunks.last_mut().filter(|_| !marker_ends_line) {
            Some(last) => last.text = &text[last.start..chunk.start + chunk.text.len()],
            None => chunks.push(chunk),
        }
    }
    let is_one = chunks.len() > 1 && !chunks.iter().all(|chunk| is_sound(chunk.text)) && is_sound(text);
    if is_one { split(text, "").0 } else { chunks }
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
