//! Simplifying an expression keeps its value.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The values of two dimensions and of a symbol, which is positive.
type Point = [i128; 3];

/// An expression as it was written.
#[derive(Clone, Debug)]
enum Tree {
    Variable(usize),
    Number(i64),
    Node(u8, Box<Tree>, Box<Tree>),
}

const OPS: [AffineOp; 5] = [Add, Mul, Mod, FloorDiv, CeilDiv];

impl Tree {
    fn node(op: u8, lhs: Self, rhs: Self) -> Self {
        Self::Node(op, lhs.into(), rhs.into())
    }

    fn simplified(&self) -> AffineExpr {
        match self {
            Self::Variable(2) => AffineExpr::symbol(0),
            Self::Variable(position) => AffineExpr::dim(*position as u32),
            Self::Number(value) => AffineExpr::constant(*value),
            Self::Node(op, lhs, rhs) => AffineExpr::binary(OPS[*op as usize], lhs.simplified(), rhs.simplified()),
        }
    }

    fn value(&self, point: Point) -> Option<i128> {
        match self {
            Self::Variable(position) => Some(point[*position]),
            Self::Number(value) => Some((*value).into()),
            Self::Node(op, lhs, rhs) => apply(OPS[*op as usize], lhs.value(point)?, rhs.value(point)?),
        }
    }
}

/// Exact, with the sign of a remainder following that of the divisor.
fn apply(op: AffineOp, lhs: i128, rhs: i128) -> Option<i128> {
    let floor =
        |lhs: i128| if rhs < 0 { lhs.checked_neg()?.checked_div_euclid(-rhs) } else { lhs.checked_div_euclid(rhs) };
    match op {
        Add => lhs.checked_add(rhs),
        Mul => lhs.checked_mul(rhs),
        Mod => lhs.checked_sub(floor(lhs)?.checked_mul(rhs)?),
        FloorDiv => floor(lhs),
        CeilDiv => floor(lhs.checked_neg()?)?.checked_neg(),
    }
}

fn value(expr: AffineExpr, point: Point) -> Option<i128> {
    match expr.kind() {
        Dim(position) => Some(point[position as usize]),
        Symbol(_) => Some(point[2]),
        Constant(value) => Some(value.into()),
        Binary(op, lhs, rhs) => apply(op, value(lhs, point)?, value(rhs, point)?),
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    let extremes = prop::sample::select(&[i64::MIN, i64::MIN + 1, i64::MAX, 1 << 62, 1 << 32][..]);
    let number = prop_oneof![8 => -4..9i64, 2 => Just(-1), 1 => extremes].prop_map(Tree::Number);
    let symbolic = prop_oneof![3 => number.clone(), 1 => Just(Tree::Variable(2))];
    prop_oneof![(0..3usize).prop_map(Tree::Variable), number].prop_recursive(5, 24, 2, move |inner| {
        // Chance alone would seldom come near `x - (x floordiv q) * q`.
        let near_remainder = (inner.clone(), symbolic.clone(), 0..5u8).prop_map(|(x, q, op)| {
            let rounded = Tree::node(1, Tree::node(3, x.clone(), q.clone()), q);
            Tree::node(0, x, Tree::node(op, rounded, Tree::Number(-1)))
        });
        prop_oneof![
            3 => (inner.clone(), inner.clone()).prop_map(|(lhs, rhs)| Tree::node(0, lhs, rhs)),
            5 => (1..5u8, inner, symbolic.clone()).prop_map(|(op, lhs, rhs)| Tree::node(op, lhs, rhs)),
            1 => near_remainder,
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn simplifying_keeps_the_value(tree in trees(), d0 in -20..20i128, d1 in -20..20i128, s0 in 1..9i128) {
        let point = [d0, d1, s0];
        if let Some((written, simplified)) = tree.value(point).zip(value(tree.simplified(), point)) {
            prop_assert_eq!(written, simplified, "{}", tree.simplified());
        }
    }
}
