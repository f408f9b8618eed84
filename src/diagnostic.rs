//! An error or warning about the input, with its place and notes.

use std::fmt;

use crate::data::Location;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Severity {
    Error,
    Warning,
    Note,
    Remark,
}

/// One message, or several in order. Boxed, so that a `Result` stays small on the path without errors.
#[derive(Clone)]
pub struct Diagnostic(Box<Report>);

#[derive(Clone)]
struct Report {
    first: Message,
    rest: Vec<Message>,
    is_lack: bool,
}

#[derive(Clone)]
pub struct Message {
    pub severity: Severity,
    pub location: Location,
    pub text: String,
    pub notes: Vec<Message>,
    /// The index of the op that it is about, in the IR at the time.
    pub op: Option<u32>,
    /// Whether it is a warning where LLVM is silent, which `--verify-diagnostics` lets a test leave unexpected.
    pub is_advice: bool,
}

impl Message {
    fn new(severity: Severity, location: Location, text: String) -> Self {
        Self { severity, location, text, notes: Vec::new(), op: None, is_advice: false }
    }
}

impl Diagnostic {
    #[cold]
    pub(crate) fn new(severity: Severity, location: Location, text: impl Into<String>) -> Self {
        Self(Box::new(Report {
            first: Message::new(severity, location, text.into()),
            rest: Vec::new(),
            is_lack: false,
        }))
    }

    pub fn error(location: Location, text: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, text)
    }

    /// Adds a note to the last message.
    pub fn with_note(mut self, location: Location, text: impl Into<String>) -> Self {
        self.last_mut().notes.push(Message::new(Severity::Note, location, text.into()));
        self
    }

    /// Says that the input may be right, and that LLVM can do what `opt` cannot. Such a command may fall back.
    pub(crate) fn into_lack(mut self) -> Self {
        self.0.is_lack = true;
        self
    }

    pub(crate) fn is_lack(&self) -> bool {
        self.0.is_lack
    }

    /// Adds the messages of `next` after these.
    pub(crate) fn then(mut self, next: Diagnostic) -> Self {
        self.0.is_lack |= next.0.is_lack;
        self.0.rest.extend(next.flatten());
        self
    }

    /// The same messages as warnings, which outlive the handles of their ops.
    pub(crate) fn into_warning(self) -> Self {
        self.with_each(|message| (message.severity, message.op) = (Severity::Warning, None))
    }

    pub(crate) fn with_suffix(self, suffix: &str) -> Self {
        self.with_each(|message| message.text += suffix)
    }

    fn with_each(mut self, change: impl FnMut(&mut Message)) -> Self {
        let Report { first, rest, .. } = &mut *self.0;
        std::iter::once(first).chain(rest).for_each(change);
        self
    }

    pub(crate) fn first(&self) -> &Message {
        &self.0.first
    }

    pub(crate) fn last_mut(&mut self) -> &mut Message {
        self.0.rest.last_mut().unwrap_or(&mut self.0.first)
    }

    pub(crate) fn flatten(self) -> impl Iterator<Item = Message> {
        std::iter::once(self.0.first).chain(self.0.rest)
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.first().text)
    }
}
