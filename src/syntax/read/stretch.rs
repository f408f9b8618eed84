//! Finds the names and line breaks in 64 bytes of text at once.
//!
//! Names are too close for `memchr` to pay, and a loop over single bytes ends where the processor cannot predict it.

use wide::u8x16;

pub const LENGTH: usize = 64;

/// Each field has a bit for each byte.
pub struct Stretch {
    /// Each `%`, `^` and line break that has not been given out.
    stops: u64,
    digits: u64,
    name_bytes: u64,
}

impl Stretch {
    #[inline(always)]
    pub fn of(bytes: &[u8; LENGTH]) -> Self {
        let mut stretch = Self { stops: 0, digits: 0, name_bytes: 0 };
        for (index, &part) in bytes.as_chunks().0.iter().enumerate() {
            let part = u8x16::from_array(part);
            let is = |byte: u8| part.simd_eq(u8x16::splat(byte));
            let bits = |matches: u8x16| u64::from(matches.to_bitmask()) << (16 * index);
            let (digits, letters) = (between(part, b'0', b'9'), between(part | u8x16::splat(b'a' - b'A'), b'a', b'z'));
            stretch.stops |= bits(is(b'%') | is(b'^') | is(b'\n'));
            stretch.digits |= bits(digits);
            stretch.name_bytes |= bits(digits | letters | is(b'_') | is(b'$') | is(b'.') | is(b'-'));
        }
        stretch
    }

    /// The index of the next `%`, `^` or line break.
    #[inline(always)]
    pub fn next_stop(&mut self) -> Option<usize> {
        let index = self.stops.trailing_zeros() as usize;
        self.stops &= self.stops.checked_sub(1)?;
        Some(index)
    }

    /// The index after the name whose sigil is at this one, if that is within the stretch.
    #[inline(always)]
    pub fn name_end(&self, sigil: usize) -> Option<usize> {
        let (digits, name_bytes) = (self.digits >> sigil >> 1, self.name_bytes >> sigil >> 1);
        let name = std::hint::select_unpredictable(digits & 1 == 1, digits, name_bytes);
        Some(sigil + 1 + name.trailing_ones() as usize).filter(|&end| end < LENGTH)
    }
}

#[inline(always)]
fn between(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let distance = bytes - u8x16::splat(first);
    distance.min(u8x16::splat(last - first)).simd_eq(distance)
}

#[test]
fn a_name_ends_where_the_lexer_ends_it() {
    for (first, later) in (0..=u8::MAX).flat_map(|first| (0..=u8::MAX).map(move |later| (first, later))) {
        let mut bytes = [b' '; LENGTH];
        bytes[..3].copy_from_slice(&[b'%', first, later]);
        assert_eq!(Stretch::of(&bytes).name_end(0), Some(super::scan::name_end(&bytes, 0)), "{first}, {later}");
    }
}
