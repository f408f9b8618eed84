//! The nearest known name to a misspelt one.

/// Names longer than this are not compared, which bounds the cost.
const LONGEST: usize = 128;

/// `; did you mean 'name'?` for the candidate nearest to `word`, or nothing if none is near.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    if word.len() > LONGEST {
        return String::new();
    }
    let distances = candidates.into_iter().map(|name| (strsim::osa_distance(word, name), name));
    match distances.min().filter(|&(distance, _)| distance <= (word.len() / 3).max(1)) {
        Some((_, name)) => format!("; did you mean '{name}'?"),
        None => String::new(),
    }
}
