//! A text as words, each of which belongs to a statement: an op without what its regions hold, a label or a definition.

use rustc_hash::FxHashMap;

use super::{Gap, INDENT, has_line_end};
use crate::ir::Landmark;
use crate::syntax::read::{Token, words};

pub struct Outline<'src> {
    text: &'src str,
    pub words: Vec<Word<'src>>,
    pub statements: Vec<Statement>,
}

pub struct Word<'src> {
    pub token: Token<'src>,
    pub landmark: Option<Landmark>,
    pub statement: usize,
}

pub struct Statement {
    pub kind: Landmark,
    /// Indices of the outline's words.
    pub words: Vec<usize>,
    /// How far it is to be indented.
    pub indent: usize,
    /// How far the line on which it starts is indented in the text.
    written_indent: usize,
}

impl<'src> Outline<'src> {
    pub fn new(text: &'src str, landmarks: &FxHashMap<usize, Landmark>) -> Self {
        let mut outline = Self { text, words: Vec::new(), statements: Vec::new() };
        let (mut owners, mut current, mut written_indent, mut previous_end) = (Vec::new(), 0, 0, 0);
        for token in words(text) {
            let (gap, landmark) = (&text[previous_end..token.start], landmarks.get(&token.start).copied());
            if previous_end == 0 || has_line_end(gap) {
                written_indent = last_line_width(gap);
            }
            match landmark {
                None => {}
                Some(Landmark::RegionStart) => owners.push(current),
                Some(Landmark::RegionEnd) => current = owners.pop().unwrap_or(current),
                Some(kind) => {
                    let depth = owners.len().saturating_sub(usize::from(kind == Landmark::Label));
                    current = outline.statements.len();
                    outline.statements.push(Statement {
                        kind,
                        words: Vec::new(),
                        indent: INDENT * depth,
                        written_indent,
                    });
                }
            }
            outline.statements[current].words.push(outline.words.len());
            outline.words.push(Word { token, landmark, statement: current });
            previous_end = token.end();
        }
        outline
    }

    /// The white space and comments before a word, or after the last.
    pub fn text_before(&self, index: usize) -> &'src str {
        let start = index.checked_sub(1).map_or(0, |previous| self.words[previous].token.end());
        &self.text[start..self.words.get(index).map_or(self.text.len(), |word| word.token.start)]
    }

    pub fn written_gap(&self, index: usize) -> Gap {
        match self.text_before(index) {
            "" => Gap::Tight,
            gap if has_line_end(gap) => {
                let first_line = self.statements[self.words[index].statement].written_indent;
                Gap::Break(last_line_width(gap).saturating_sub(first_line))
            }
            _ => Gap::Space,
        }
    }
}

fn last_line_width(gap: &str) -> usize {
    gap.bytes().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
}
