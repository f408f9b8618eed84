//! Text with holes, and the escaping of names and strings.
//!
//! Invariant: but for holes, text is ASCII, so a marker byte cannot be mistaken.

/// Starts a hole for the number of a value or block, which is known when its function has been written.
pub const LOCAL: u8 = 0xFE;
/// Starts a hole for what depends on the whole module.
pub const LATE: u8 = 0xFF;

/// No type or constant is written that is longer than this. Aliases let a short input describe one of any length.
pub const LONGEST: usize = 1 << 30;

#[inline]
pub fn hole(out: &mut Vec<u8>, marker: u8, index: u32) {
    let [a, b, c, d] = index.to_le_bytes();
    out.extend_from_slice(&[marker, a, b, c, d]);
}

/// Copies text, and lets `fill` write for each hole, given its marker and index.
#[inline]
pub fn fill(mut text: &[u8], out: &mut Vec<u8>, mut fill: impl FnMut(u8, u32, &mut Vec<u8>)) {
    while let Some(start) = memchr::memchr2(LOCAL, LATE, text) {
        let Some((&[marker, a, b, c, d], rest)) = text[start..].split_first_chunk() else { break };
        out.extend_from_slice(&text[..start]);
        fill(marker, u32::from_le_bytes([a, b, c, d]), out);
        text = rest;
    }
    out.extend_from_slice(text);
}

#[inline]
pub fn integer(out: &mut Vec<u8>, value: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

pub fn quoted(out: &mut Vec<u8>, bytes: &[u8]) {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    out.push(b'"');
    for &byte in bytes {
        match byte {
            b'\\' => out.extend_from_slice(b"\\\\"),
            b' '..=b'~' if byte != b'"' => out.push(byte),
            _ => out.extend_from_slice(&[b'\\', DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]]),
        }
    }
    out.push(b'"');
}

/// A name after its sigil, such as `@`. The one symbol that may have an empty name gets a number.
pub fn name(out: &mut Vec<u8>, sigil: u8, name: &[u8]) {
    out.push(sigil);
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_');
    match name.first() {
        None => out.push(b'0'),
        Some(first) if !first.is_ascii_digit() && name.iter().all(is_plain) => out.extend_from_slice(name),
        Some(_) => quoted(out, name),
    }
}

/// The index of each hole in a text.
pub fn holes(mut text: &[u8]) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let (&[_, a, b, c, d], rest) = text[memchr::memchr2(LOCAL, LATE, text)?..].split_first_chunk()?;
        text = rest;
        Some(u32::from_le_bytes([a, b, c, d]))
    })
}
