//! Asks the printer how to space each op, by lining up the op's words with those that it prints.

use gix_imara_diff::{Algorithm, Diff, InternedInput};
use rustc_hash::FxHashMap;

use super::Gap;
use super::outline::{Outline, Statement};
use crate::ir::{Ir, Landmark};
use crate::source::Source;
use crate::syntax::print::{PrintOptions, print};
use crate::syntax::read::{ReadOptions, TokenKind, read};

/// Lining up is quadratic, so an op with more words must print them all as they are.
const MOST_WORDS: usize = 2000;

/// For each word, what the printer puts before it. Where the printer has other words there is no advice.
pub fn gaps(outline: &Outline, source: &Source, ir: &mut Ir, options: &ReadOptions) -> Vec<Option<Gap>> {
    let mut advice = vec![None; outline.words.len()];
    ir.original.comments.clear();
    let printing = PrintOptions { keep_names: true, keep_comments: true, ..PrintOptions::default() };
    let Ok(text) = print(ir, ir.root(), source, &printing).map(|printed| printed.to_string()) else { return advice };
    let Ok(again) = read(&Source::new(&source.name(), &text, 1), options) else { return advice };
    let printed = Outline::new(&text, &again.original.landmarks);
    let (mut written_ops, mut printed_ops) = (ops_by_offset(outline), ops_by_offset(&printed));
    let pairs = ir.op(ir.root()).walk().zip(again.op(again.root()).walk());
    for (written_op, printed_op) in pairs.take_while(|(first, second)| first.name() == second.name()) {
        // An implicit op has the offset of its parent, whose statement is taken by then.
        let written = written_op.location().offset().and_then(|offset| written_ops.remove(&offset));
        let guide = printed_op.location().offset().and_then(|offset| printed_ops.remove(&offset));
        let Some((written, guide)) = written.zip(guide) else { continue };
        for (from, to, length) in common_runs(&roles(outline, written), &roles(&printed, guide)) {
            for step in 1..length {
                advice[written.words[from + step]] = Some(printed.written_gap(guide.words[to + step]));
            }
        }
    }
    advice
}

fn ops_by_offset<'a>(outline: &'a Outline) -> FxHashMap<usize, &'a Statement> {
    let with_offset = |statement: &'a Statement| match statement.kind {
        Landmark::Op(offset) => Some((offset, statement)),
        _ => None,
    };
    outline.statements.iter().filter_map(with_offset).collect()
}

/// The words, without what the printer may spell in another way.
fn roles<'src>(outline: &Outline<'src>, statement: &Statement) -> Vec<&'src str> {
    let role = |&index: &usize| {
        let token = outline.words[index].token;
        match token.kind {
            TokenKind::Mark | TokenKind::Stray => token.text,
            TokenKind::Identifier if token.text.ends_with('>') => "dense",
            TokenKind::Identifier => token.text.rsplit('.').next().unwrap_or_default(),
            TokenKind::Integer | TokenKind::Float => "0",
            _ => &token.text[..1],
        }
    };
    statement.words.iter().map(role).collect()
}

/// The start in each list, and the length.
fn common_runs(written: &[&str], printed: &[&str]) -> Vec<(usize, usize, usize)> {
    if written == printed {
        return vec![(0, 0, written.len())];
    }
    if written.len().max(printed.len()) > MOST_WORDS {
        return Vec::new();
    }
    let mut words = InternedInput::default();
    words.update_before(written.iter().copied());
    words.update_after(printed.iter().copied());
    let mut diff = Diff::compute(Algorithm::MyersMinimal, &words);
    diff.postprocess_no_heuristic(&words);
    let (mut runs, mut from, mut to) = (Vec::new(), 0, 0);
    for hunk in diff.hunks() {
        runs.push((from, to, hunk.before.start as usize - from));
        (from, to) = (hunk.before.end as usize, hunk.after.end as usize);
    }
    runs.push((from, to, written.len() - from));
    runs
}
