//! The fast paths agree with `rustc_apfloat`, and the types that it lacks with themselves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_apfloat::ieee::{BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

use super::{FloatKind, KINDS, convert};

fn printed(kind: FloatKind, bits: u128) -> String {
    let mut text = String::new();
    assert_eq!(kind.print(bits, &mut text), text.starts_with("0x"));
    text
}

fn check_print<F: Float>(kind: FloatKind, bits: u128) {
    let value = F::from_bits(bits);
    let (short, long) = (format!("{value:#padding$.6}", padding = 0), value.to_string());
    let expected = if !value.is_finite() {
        format!("0x{bits:X}")
    } else if short.parse::<F>().is_ok_and(|read| read.bitwise_eq(value)) {
        short
    } else if long.contains('.') {
        long
    } else {
        format!("0x{bits:X}")
    };
    assert_eq!(printed(kind, bits), expected);
}

fn check_narrow<F: Float>(kind: FloatKind, value: f64)
where
    Double: FloatConvert<F>,
{
    assert_eq!(kind.from_f64(value), convert::<Double, F>(value.to_bits().into()), "{value} to {kind:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bits_print_as_the_reference(bits: u64) {
        let bits = u128::from(bits);
        check_print::<Half>(FloatKind::F16, bits & 0xFFFF);
        check_print::<BFloat>(FloatKind::BF16, bits & 0xFFFF);
        check_print::<Single>(FloatKind::F32, bits & 0xFFFF_FFFF);
        check_print::<Double>(FloatKind::F64, bits);
    }

    #[test]
    fn literals_print_as_the_reference(text in r"-?[0-9]{1,9}\.[0-9]{0,9}(e-?[0-3]?[0-9])?") {
        check_print::<Single>(FloatKind::F32, FloatKind::F32.parse_decimal(&text));
        check_print::<Double>(FloatKind::F64, FloatKind::F64.parse_decimal(&text));
        check_print::<X87DoubleExtended>(FloatKind::F80, FloatKind::F80.parse_decimal(&text));
        check_print::<Quad>(FloatKind::F128, FloatKind::F128.parse_decimal(&text));
    }

    #[test]
    fn narrowing_rounds_as_the_reference(significand in -8192..8192, exponent in -40..12, scale in -150..130) {
        let value = f64::from(significand) * 2f64.powi(exponent);
        check_narrow::<Half>(FloatKind::F16, value);
        check_narrow::<Float8E5M2>(FloatKind::F8E5M2, value);
        check_narrow::<Float8E4M3FN>(FloatKind::F8E4M3FN, value);
        check_narrow::<BFloat>(FloatKind::BF16, f64::from(significand) * 2f64.powi(scale));
    }
}

#[test]
fn every_small_value_reads_back() {
    for (kind, name, _) in KINDS {
        assert_eq!((kind.name(), FloatKind::from_name(name)), (name, Some(kind)));
        for bits in 0..1 << kind.width().min(8) {
            let text = printed(kind, bits);
            if kind.width() <= 8 && !kind.to_f64(bits).is_nan() {
                assert_eq!(kind.from_f64(kind.to_f64(bits)), bits, "{text} : {name}");
                assert!(text.starts_with("0x") || kind.parse_decimal(&text) == bits, "{text} : {name}");
            }
        }
    }
}
