//! The parser that pest makes of `mlir.pest`.

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/mlir.pest"]
pub struct Grammar;

impl Rule {
    /// Whether it marks something that is missing.
    pub fn is_gap(self) -> bool {
        (Self::no_angle..=Self::no_expression).contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use pest::Parser;

    use super::{Grammar, Rule};

    fn is_file(text: &str) -> bool {
        Grammar::parse(Rule::file, text).is_ok_and(|pairs| !pairs.flatten().any(|pair| pair.as_rule().is_gap()))
    }

    /// The reader runs only the parts of the rule `file`, so this keeps the whole true.
    #[test]
    fn the_file_rule_agrees_with_the_reader() {
        let text = include_str!("../../../test/syntax/Inputs/generic-file.mlir");
        let options = crate::ReadOptions { allow_unregistered: true, ..Default::default() };
        let is_read = |text: &str| crate::Module::parse("generic-file.mlir", text, &options).is_ok();
        assert!(is_file(text) && is_read(text));
        for (at, _) in text.match_indices(['(', ')', '{', '}', '[', ']', ':', '=']) {
            let damaged = format!("{} {}", &text[..at], &text[at + 1..]);
            assert_eq!(is_file(&damaged), is_read(&damaged), "{damaged}");
        }
    }
}
