//! The tag `maps`, in which the table gives the loops and indexing maps of a named op: `"mnk: mk, kn -> mn"`.

use crate::data::{AffineExpr, AffineMap, Attr};
use crate::schema::Def;

pub type Maps = Vec<&'static AffineMap>;

/// The maps that the table gives an op, whose properties `property` looks up.
pub fn maps_of(def: &Def, property: &dyn Fn(&str) -> Option<Attr>) -> Option<Maps> {
    let (loops, operands) = def.tag("maps")?.as_string()?.as_str().split_once(':')?;
    let (inputs, output) = operands.split_once("->")?;
    let factors = ["strides", "dilations"].map(|name| property(name).and_then(Attr::as_ints).unwrap_or_default());
    inputs.split(',').chain([output]).map(|indices| map_of(loops, indices.trim_ascii(), &factors)).collect()
}

fn map_of(loops: &str, indices: &str, factors: &[Vec<i64>; 2]) -> Option<&'static AffineMap> {
    let counter = |letter: u8| Some(AffineExpr::dim(loops.bytes().position(|each| each == letter)? as u32));
    let (mut rest, mut windows, mut results) = (indices.as_bytes(), 0, Vec::new());
    loop {
        rest = match rest {
            [] | b"_" => return Some(AffineMap { dims: loops.len() as u32, symbols: 0, results }.interned()),
            [b'(', place, b'+', offset, b')', rest @ ..] => {
                let [stride, dilation] = factors.each_ref().map(|all| all.get(windows).copied().unwrap_or(1));
                results.push(counter(*place)?.times(stride).plus(counter(*offset)?.times(dilation)));
                windows += 1;
                rest
            }
            [letter, rest @ ..] => {
                results.push(counter(*letter)?);
                rest
            }
        };
    }
}

/// The map from so many loops to the chosen ones.
pub fn projection(loops: usize, chosen: impl IntoIterator<Item = usize>) -> &'static AffineMap {
    let results = chosen.into_iter().map(|at| AffineExpr::dim(at as u32)).collect();
    AffineMap { dims: loops as u32, symbols: 0, results }.interned()
}

pub fn maps_in(attr: Attr) -> Option<Maps> {
    attr.as_array()?.iter().map(|map| map.as_affine_map()).collect()
}
