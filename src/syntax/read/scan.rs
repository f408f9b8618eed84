//! Finds where things end in raw text. This cuts out what pest is shown and what caches are keyed by, and decides no
//! syntax.

const BLANK: u8 = 1;
const DIGIT: u8 = 2;
const WORD: u8 = 4;
const DASH: u8 = 8;
/// Within a phrase of plain tokens.
const PLAIN: u8 = 16;
/// A bracket, a quote or a line end.
const NOTABLE: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'\n' => BLANK | NOTABLE,
            b' ' | b'\t' | b'\r' => BLANK | PLAIN,
            b'0'..=b'9' => DIGIT | WORD | PLAIN,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$' | b'.' => WORD | PLAIN,
            b'-' => DASH | PLAIN,
            b'%' | b'#' | b'^' | b'@' | b'/' => 0,
            b'"' | b'<' => NOTABLE,
            b'[' | b'{' | b'>' | b']' | b'}' => NOTABLE | PLAIN,
            _ => PLAIN,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn skip(bytes: &[u8], from: usize, classes: u8) -> usize {
    let rest = &bytes[from..];
    from + rest.iter().position(|&byte| CLASSES[byte as usize] & classes == 0).unwrap_or(rest.len())
}

#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    CLASSES[byte as usize] & WORD != 0
}

/// Where a run of tokens without names, strings, comments and `<` ends.
#[inline]
pub fn plain_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start, PLAIN)
}

#[inline]
pub fn blanks_end(bytes: &[u8], start: usize) -> usize {
    match bytes[start..] {
        [b'\n', ..] => skip(bytes, indentation_end(bytes, start + 1), BLANK),
        _ => skip(bytes, start, BLANK),
    }
}

/// Passes the spaces at the start of a line, eight at a time. It may stop short at the end of the text.
#[inline]
fn indentation_end(bytes: &[u8], mut at: usize) -> usize {
    while let Some(&chunk) = bytes[at..].first_chunk() {
        match u64::from_le_bytes(chunk) ^ u64::from_le_bytes([b' '; 8]) {
            0 => at += 8,
            others => return at + others.trailing_zeros() as usize / 8,
        }
    }
    at
}

/// Where the next token starts, past white space and comments.
pub fn next_token(bytes: &[u8], start: usize) -> usize {
    let mut at = blanks_end(bytes, start);
    while bytes[at..].starts_with(b"//") {
        at = blanks_end(bytes, line_end(bytes, at));
    }
    at
}

/// Where a comment that starts at `start` ends.
pub fn line_end(bytes: &[u8], start: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |length| start + length)
}

#[inline]
pub fn word_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start, WORD)
}

#[inline]
pub fn digits_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start, DIGIT)
}

/// The offset after the name whose `%`, `#`, `!` or `^` is at `start`.
#[inline]
pub fn name_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start + 1, if bytes.get(start + 1).is_some_and(u8::is_ascii_digit) { DIGIT } else { WORD | DASH })
}

/// The offset after the number whose first digit is at `start`, and whether it is a float.
#[inline]
pub fn number_end(bytes: &[u8], start: usize) -> (usize, bool) {
    if let [b'0', b'x', digit, ..] = bytes[start..]
        && digit.is_ascii_hexdigit()
    {
        return (start + 2 + bytes[start + 2..].iter().take_while(|byte| byte.is_ascii_hexdigit()).count(), false);
    }
    let whole = skip(bytes, start, DIGIT);
    if bytes.get(whole) != Some(&b'.') {
        return (whole, false);
    }
    let fraction = skip(bytes, whole + 1, DIGIT);
    match bytes[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            (skip(bytes, fraction + 2, DIGIT), true)
        }
        _ => (fraction, true),
    }
}

/// The first offset from `from` on that is inside no token, for text without names and strings.
pub fn token_boundary(bytes: &[u8], from: usize) -> usize {
    let continues = |byte: u8| CLASSES[byte as usize] & (WORD | DASH) != 0 || byte == b'+' || !byte.is_ascii();
    let end = from + bytes[from..].iter().take_while(|&&byte| continues(byte)).count();
    end + usize::from(bytes[end - 1] == b'-' && bytes.get(end) == Some(&b'>'))
}

/// The offset after the string whose quote is at `start`. If it is not closed, the error is the end of the line.
pub fn closed_string_end(bytes: &[u8], start: usize) -> Result<usize, usize> {
    let mut from = start + 1;
    while let Some(found) = bytes.get(from..).and_then(|rest| memchr::memchr3(b'"', b'\\', b'\n', rest)) {
        from += found;
        match bytes[from] {
            b'"' => return Ok(from + 1),
            b'\n' => return Err(from),
            _ => from += 1 + usize::from(matches!(bytes.get(from + 1), Some(b'"' | b'\\'))),
        }
    }
    Err(bytes.len())
}

pub fn string_end(bytes: &[u8], start: usize) -> usize {
    closed_string_end(bytes, start).unwrap_or_else(|line_end| line_end)
}

/// A guess at the offset after the bracket that closes the one at `start`, if that is on the same line.
pub fn bracket_end(bytes: &[u8], start: usize) -> Option<usize> {
    let (mut depth, mut at) = (0u32, start);
    loop {
        at += bytes[at..].iter().position(|&byte| CLASSES[byte as usize] & NOTABLE != 0)?;
        match bytes[at] {
            b'\n' => return None,
            b'"' => at = string_end(bytes, at) - 1,
            // Taken for a bracket, each `<=` of an integer set would cost the rest of its line.
            b'<' if depth > 0 && bytes[at + 1..].trim_ascii_start().starts_with(b"=") => {}
            b'<' | b'[' | b'{' => depth += 1,
            b'>' if bytes[at - 1] == b'-' || depth > 0 && bytes.get(at + 1) == Some(&b'=') => {}
            _ if depth <= 1 => return Some(at + 1),
            _ => depth -= 1,
        }
        at += 1;
    }
}

/// The first `length` bytes and that length, if they fit two words.
#[inline(always)]
pub fn short_key(bytes: &[u8], length: usize) -> Option<[u64; 2]> {
    static MASKS: [u128; 16] = {
        let (mut masks, mut length) = ([0; 16], 0);
        while length < 16 {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    let word = bytes.first_chunk().map_or_else(|| last_word(bytes), |&chunk| u128::from_le_bytes(chunk));
    let key = word & MASKS.get(length)? | (length as u128) << 120;
    Some([key as u64, (key >> 64) as u64])
}

#[cold]
fn last_word(bytes: &[u8]) -> u128 {
    crate::data::elements::bits_of(bytes)
}
