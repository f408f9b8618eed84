//! The options of a pass: how it declares them, and the values that a pipeline gives them.
//!
//! Invariant: a stored value is valid for its option's kind.

use std::fmt;

/// One option of a pass.
pub struct PassOption {
    /// What stands before `=`.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: OptionKind,
    /// Its value when the pipeline gives none.
    pub default: &'static str,
    /// One line for `--list-passes`.
    pub summary: &'static str,
}

impl PassOption {
    pub(crate) const fn new(
        name: &'static str,
        kind: OptionKind,
        default: &'static str,
        summary: &'static str,
    ) -> Self {
        Self { name, kind, default, summary }
    }
}

/// The values that an option takes.
#[derive(Clone, Copy)]
pub enum OptionKind {
    /// `true` or `false`; the name alone is `true`.
    Bool,
    /// A signed 64-bit integer.
    Integer,
    /// Any text.
    Text,
    /// Words with commas between them.
    List,
    /// One of these words.
    Choice(&'static [&'static str]),
}

impl OptionKind {
    /// The usual spelling of `written`, if that is a value of this kind.
    fn normalize(self, written: &str) -> Option<&str> {
        match (self, written) {
            (Self::Bool, "" | "1" | "true" | "True" | "TRUE") => Some("true"),
            (Self::Bool, "0" | "false" | "False" | "FALSE") => Some("false"),
            (Self::Bool, _) => None,
            (Self::Integer, _) => written.parse::<i64>().is_ok().then_some(written),
            (Self::Text | Self::List, _) => Some(written),
            (Self::Choice(words), _) => words.contains(&written).then_some(written),
        }
    }
}

impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("true|false"),
            Self::Integer => f.write_str("INTEGER"),
            Self::Text => f.write_str("TEXT"),
            Self::List => f.write_str("A,B,..."),
            Self::Choice(words) => f.write_str(&words.join("|")),
        }
    }
}

/// A value for each option of one pass. Asking for an option that the pass does not declare panics.
#[derive(Clone)]
pub struct Options {
    declared: &'static [PassOption],
    values: Vec<String>,
}

impl Options {
    pub(super) fn defaults(declared: &'static [PassOption]) -> Self {
        Self { declared, values: declared.iter().map(|option| option.default.to_owned()).collect() }
    }

    /// Sets the option at this index among those declared, or says why not.
    pub(super) fn set(&mut self, index: usize, written: &str) -> Result<(), String> {
        let PassOption { name, kind, .. } = self.declared[index];
        let value = kind.normalize(written).ok_or_else(|| format!("option '{name}' takes {kind}, not '{written}'"))?;
        self.values[index] = value.to_owned();
        Ok(())
    }

    /// The value of an option of any kind.
    pub fn text(&self, name: &str) -> &str {
        let index = self.declared.iter().position(|option| option.name == name);
        &self.values[index.expect("a pass declares the options that it reads")]
    }

    /// The value of an option, as it must be written in a pipeline.
    pub(crate) fn quoted(&self, name: &str) -> String {
        let value = self.text(name);
        if value.contains([' ', '\t', '\n', '{', '"', '\'']) { format!("{{{value}}}") } else { value.to_owned() }
    }

    /// The value of a [`OptionKind::Bool`] option.
    pub fn flag(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    /// The words of an [`OptionKind::List`] option.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.text(name).split(',').map(str::trim).filter(|word| !word.is_empty())
    }

    /// The value of an [`OptionKind::Integer`] option.
    pub fn integer(&self, name: &str) -> i64 {
        self.text(name).parse().expect("an integer option holds an integer")
    }
}

/// `{a=1 b=2}`, or nothing for a pass without options.
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (option, value)) in self.declared.iter().zip(&self.values).enumerate() {
            f.write_str(if index == 0 { "{" } else { " " })?;
            match option.kind {
                OptionKind::List if value.is_empty() => {}
                _ => write!(f, "{}={}", option.name, self.quoted(option.name))?,
            }
        }
        f.write_str(if self.values.is_empty() { "" } else { "}" })
    }
}

/// Splits a command line by GNU's rules, not a shell's: a backslash escapes within either quote, and `#` starts no comment.
pub fn split_arguments(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\\', _) => word.push(characters.next().unwrap_or('\\')),
            ('"' | '\'', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            (' ' | '\t' | '\r' | '\n', None) => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}
