//! Plain text, lists, and users' strings, which are always escaped.

use std::fmt::{self, Write};

use super::Printer;
use crate::data::{DYNAMIC, Name};

impl Printer<'_> {
    #[inline]
    pub fn text(&mut self, text: &str) {
        self.chunk.text.push_str(text);
    }

    /// Makes `write!(out, ...)` work, with no result to check.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        self.chunk.text.write_fmt(arguments).expect("writing to a string cannot fail");
    }

    pub fn integer(&mut self, value: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(value));
    }

    /// A number, or `?` for `DYNAMIC`.
    pub fn dimension(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.integer(size) }
    }

    /// `4x?x` with `trailing_x`, else `4x?`.
    pub fn dimensions(&mut self, shape: &[i64], trailing_x: bool) {
        for (index, &size) in shape.iter().enumerate() {
            self.dimension(size);
            self.text(if trailing_x || index + 1 < shape.len() { "x" } else { "" });
        }
    }

    /// Things with commas between them.
    #[inline]
    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            print(self, item);
        }
    }

    /// As `separated`, within `brackets` such as `"()"`.
    pub fn list<T>(&mut self, brackets: &str, items: impl IntoIterator<Item = T>, print: impl FnMut(&mut Self, T)) {
        let (open, close) = brackets.split_at(1);
        self.text(open);
        self.separated(items, print);
        self.text(close);
    }

    /// A string literal.
    pub fn string(&mut self, value: Name) {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
        self.text("\"");
        if value.bytes().iter().fold(true, |all, &byte| all & is_plain(byte)) {
            self.text(&value);
        } else {
            for &byte in value.bytes() {
                match byte {
                    b'\\' => self.text("\\\\"),
                    _ if is_plain(byte) => self.chunk.text.push(byte.into()),
                    _ => write!(self, "\\{byte:02X}"),
                }
            }
        }
        self.text("\"");
    }

    /// A bare word in an op's custom form, which is declined if the word would need quotes.
    pub fn keyword(&mut self, word: &str) {
        if is_identifier(word) { self.text(word) } else { self.decline() }
    }

    pub fn keyword_or_string(&mut self, value: Name) {
        if is_identifier(&value) { self.text(&value) } else { self.string(value) }
    }

    /// `@name`.
    pub fn symbol_name(&mut self, name: Name) {
        self.text("@");
        self.keyword_or_string(name);
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'))
}
