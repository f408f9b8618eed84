//! The text of a pipeline, read into steps. An error is located by its offset in that text.

use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};
use pest::iterators::{Pair, Pairs};

use super::definition::Pass;
use super::info::PassInfo;
use super::options::Options;
use super::pipeline::{ANY, Nest, Scheduled, Step};
use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::suggest::did_you_mean;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/pipeline.pest"]
struct Grammar;

const MAX_NESTING: usize = 100;

/// Reads the value of `--pass-pipeline`.
pub fn parse_pipeline(text: &str, known: &[&'static dyn Pass]) -> Result<Vec<Step>, Diagnostic> {
    read_steps(parse(Rule::pipeline, text)?, ANY, known)
}

/// Reads the options that follow `=` in the flag of `pass`.
pub fn parse_pass_flag(
    pass: &'static dyn Pass,
    options: &str,
    known: &[&'static dyn Pass],
) -> Result<Vec<Step>, Diagnostic> {
    schedule(pass, read_options(parse(Rule::option_list, options)?, pass.info())?, ANY, known, Location::at(0))
}

/// The step for a pass, or those that a named pipeline stands for.
fn schedule(
    pass: &'static dyn Pass,
    options: Options,
    anchor: &str,
    known: &[&'static dyn Pass],
    location: Location,
) -> Result<Vec<Step>, Diagnostic> {
    let refuse = |cause| Diagnostic::error(location, cause).into_lack();
    let Some(pipeline) = pass.as_pipeline() else {
        return Ok(vec![Step::Pass(Scheduled::new(pass, options).map_err(refuse)?)]);
    };
    let text = (pipeline.passes)(&options).map_err(refuse)?;
    let steps = parse(Rule::pipeline, &text).and_then(|pairs| read_steps(pairs, anchor, known));
    steps.map_err(|error| refuse(format!("{} (in the pipeline '{}')", error.first().text, pipeline.info.name)))
}

fn parse(rule: Rule, text: &str) -> Result<Pairs<'_, Rule>, Diagnostic> {
    let mut depth = 0usize;
    for (offset, bracket) in text.match_indices(['(', '{', ')', '}']) {
        depth = if matches!(bracket, "(" | "{") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_NESTING {
            let message = format!("the pipeline exceeds the nesting limit of {MAX_NESTING}");
            return Err(Diagnostic::error(Location::at(offset), message));
        }
    }
    Grammar::parse(rule, text).map_err(|error| describe(&error))
}

fn describe(error: &Error<Rule>) -> Diagnostic {
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else {
        return Diagnostic::error(Location::at(offset), error.variant.message());
    };
    let words = [
        (Rule::step, "a pass"),
        (Rule::option, "an option"),
        (Rule::name, "a name"),
        (Rule::comma, "','"),
        (Rule::close_paren, "')'"),
        (Rule::close_brace, "'}'"),
        (Rule::EOI, "the end of the pipeline"),
    ];
    let expected: Vec<&str> = words.iter().filter(|(rule, _)| positives.contains(rule)).map(|word| word.1).collect();
    let expected = if expected.is_empty() { "a pass".to_owned() } else { expected.join(" or ") };
    Diagnostic::error(Location::at(offset), format!("expected {expected}"))
}

fn read_steps(pairs: Pairs<Rule>, anchor: &str, known: &[&'static dyn Pass]) -> Result<Vec<Step>, Diagnostic> {
    let mut steps = Vec::new();
    for step in pairs.filter(|pair| pair.as_rule() == Rule::step) {
        steps.extend(read_step(step, anchor, known)?);
    }
    Ok(steps)
}

fn read_step(step: Pair<Rule>, anchor: &str, known: &[&'static dyn Pass]) -> Result<Vec<Step>, Diagnostic> {
    let (name, location, rest) = split_name(step);
    let found = known.iter().find(|pass| pass.info().name == name);
    if let Some(nested) = rest.as_ref().filter(|rest| rest.as_rule() == Rule::nested) {
        if name != ANY && !name.contains('.') {
            let hint = if found.is_some() { "; a pass's options go between braces" } else { "" };
            let message = format!("expected 'any' or an op such as 'func.func' before '(', not '{name}'{hint}");
            return Err(Diagnostic::error(location, message));
        }
        let steps = read_steps(nested.clone().into_inner(), name, known)?;
        return Ok(vec![Step::Nest(Nest { anchor: name.to_owned(), steps })]);
    }
    let Some(&pass) = found else {
        let hint = did_you_mean(name, known.iter().map(|pass| pass.info().name));
        let message = format!("'{name}' does not refer to a registered pass or pass pipeline{hint}");
        return Err(Diagnostic::error(location, message).into_lack());
    };
    let info = pass.info();
    if let Some(needed) = info.anchor.filter(|&needed| anchor != ANY && anchor != needed) {
        let message = format!(
            "Can't add pass '{}' restricted to '{needed}' on a PassManager intended to run on '{anchor}', \
             did you intend to nest?",
            info.title
        );
        return Err(Diagnostic::error(location, message));
    }
    schedule(pass, read_options(rest.into_iter().flat_map(Pair::into_inner), info)?, anchor, known, location)
}

fn read_options<'a>(pairs: impl Iterator<Item = Pair<'a, Rule>>, info: &PassInfo) -> Result<Options, Diagnostic> {
    let mut options = Options::defaults(info.options);
    for option in pairs.filter(|pair| pair.as_rule() == Rule::option) {
        let (name, location, value) = split_name(option);
        let Some(index) = info.options.iter().position(|option| option.name == name) else {
            let hint = did_you_mean(name, info.options.iter().map(|option| option.name));
            let message = format!("no such option {name} for '{}'{hint}", info.name);
            return Err(Diagnostic::error(location, message).into_lack());
        };
        let location = value.as_ref().map_or(location, |value| Location::at(value.as_span().start()));
        let written = value.map_or("", |value| unquote(value.as_str()));
        options.set(index, written).map_err(|message| Diagnostic::error(location, message))?;
    }
    Ok(options)
}

/// The name that a step or option starts with, its place, and what follows it.
fn split_name(pair: Pair<'_, Rule>) -> (&str, Location, Option<Pair<'_, Rule>>) {
    let mut parts = pair.into_inner();
    let name = parts.next().expect("steps and options start with a name");
    (name.as_str(), Location::at(name.as_span().start()), parts.next())
}

fn unquote(value: &str) -> &str {
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('{', '}')].into_iter().find_map(inside).unwrap_or(value)
}
