//! Invariants that hold for any valid input, checked on seeded random programs.

use std::io::Write;
use std::process::Command;

use opt::{Module, PrintOptions, ReadOptions};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn printing_then_reading_is_the_identity(text in program()) {
        let module = parse(&text);
        let whole = PrintOptions { generic: true, debug_info: true, ..PrintOptions::default() };
        for (generic, local_scope) in [(false, false), (false, true), (true, false), (true, true)] {
            let printed = module.print(&PrintOptions { generic, local_scope, ..whole.clone() }).unwrap();
            // The custom form has no place for the locations of some block arguments.
            let compared = PrintOptions { debug_info: generic, ..whole.clone() };
            prop_assert_eq!(parse(&printed).print(&compared).unwrap(), module.print(&compared).unwrap());
        }
    }

    /// On one line, no op can be read as a repeat of an earlier line.
    #[test]
    fn line_ends_mean_nothing(text in program()) {
        let print = |text: &str| parse(text).print(&PrintOptions::default()).unwrap();
        prop_assert_eq!(print(&text), print(&text.replace('\n', " ")));
    }

    #[test]
    fn outlining_keeps_a_valid_module_valid(text in program(), sinks in any::<bool>()) {
        let mut module = parse(&text);
        let pipeline = if sinks { "gpu-launch-sink-index-computations,gpu-kernel-outlining" } else { "gpu-kernel-outlining" };
        module.run_pipeline(pipeline, &[]).unwrap();
        let outlined = parse(&module.print(&PrintOptions::default()).unwrap()).print(&PrintOptions::default()).unwrap();
        prop_assert_eq!(outlined.matches("gpu.launch ").count(), 0);
        prop_assert_eq!(outlined.matches("gpu.launch_func ").count(), text.matches("gpu.launch ").count());
    }
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn output_is_the_same_on_one_thread_and_on_many(bodies in prop::collection::vec(body(), 24), generic in any::<bool>()) {
        // Enough text and ops for reading, verifying, passes and printing all to be shared out.

        let large: Vec<_> = bodies.iter().cycle().take(1200).cloned().collect();
        let run = |text: &[u8], threads: &str| {
            let mut input = tempfile::NamedTempFile::new().unwrap();
            input.write_all(text).unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_opt"));
            command.stdin(input.reopen().unwrap()).env("RAYON_NUM_THREADS", threads);
            command.args(["--allow-unregistered-dialect", "--mlir-print-debuginfo"]);
            command.arg(format!("--mlir-print-op-generic={generic}"));
            command.arg("--pass-pipeline=func.func(cse,gpu-launch-sink-index-computations),gpu-kernel-outlining");
            command.output().unwrap()
        };
        // The second round reads a module with the aliases of its locations after it.
        let mut text = module_text(&large).into_bytes();
        for _ in 0..2 {
            let (one, many) = (run(&text, "1"), run(&text, "5"));
            prop_assert!(one.status.success(), "{}", String::from_utf8_lossy(&one.stderr));
            prop_assert!(one == many);
            text = one.stdout;
        }
    }
}

fn parse(text: &str) -> Module<'_> {
    let options = ReadOptions { allow_unregistered: true, ..ReadOptions::default() };
    Module::parse("random.mlir", text, &options).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[derive(Clone, Debug)]
enum Statement {
    Constant(i16),
    /// Each number picks one of the values in scope.
    Select(usize, usize),
    Store(usize),
    Call(usize),
    Annotated(usize, String, String),
    Loop(usize, Vec<Statement>),
    /// Inside another launch, it is only its body.
    Launch(usize, Vec<Statement>),
}

fn program() -> impl Strategy<Value = String> {
    prop::collection::vec(body(), 1..4).prop_map(|bodies| module_text(&bodies))
}

fn body() -> impl Strategy<Value = Vec<Statement>> {
    let pick = || 0..64usize;
    let simple = prop_oneof![
        any::<i16>().prop_map(Statement::Constant),
        (pick(), pick()).prop_map(|(a, b)| Statement::Select(a, b)),
        pick().prop_map(Statement::Store),
        pick().prop_map(Statement::Call),
        (pick(), attribute(), location()).prop_map(|(value, attr, place)| Statement::Annotated(value, attr, place)),
    ];
    let statement = simple.prop_recursive(3, 24, 5, move |inner| {
        (any::<bool>(), pick(), prop::collection::vec(inner, 0..5)).prop_map(|(loops, size, body)| {
            if loops { Statement::Loop(size, body) } else { Statement::Launch(size, body) }
        })
    });
    prop::collection::vec(statement, 1..8)
}

fn string() -> impl Strategy<Value = String> {
    let escaped = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("\\{byte:02X}")).collect::<String>();
    prop::collection::vec(any::<u8>(), 1..5).prop_map(move |bytes| format!("\"{}\"", escaped(bytes)))
}

fn ty() -> impl Strategy<Value = String> {
    let shaped =
        ["vector<[4]x2x{}>", "tensor<?x0x{}>", "memref<4x{}, affine_map<(i) -> (i mod 3)>, 1>", "complex<{}>", "{}"];
    let simple = (select(shaped.to_vec()), select(vec!["i1", "si7", "ui128", "bf16", "f8E5M2"]));
    simple.prop_map(|(shape, element)| shape.replace("{}", element)).prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(|types| format!("tuple<{}>", types.join(", "))),
            (inner.clone(), inner).prop_map(|(input, result)| format!("({input}) -> ({result})")),
        ]
    })
}

fn location() -> impl Strategy<Value = String> {
    (string(), 0..9u32).prop_map(|(file, line)| format!("{file}:{line}:1")).prop_recursive(2, 4, 2, |inner| {
        (select(vec!["callsite(A at B)", "fused<1>[A, B]", "\"name\"(A)"]), inner.clone(), inner).prop_map(
            |(form, a, b)| {
                form.split_inclusive(['A', 'B'])
                    .map(|part| match part.split_at(part.len() - 1) {
                        (text, "A") => format!("{text}{a}"),
                        (text, "B") => format!("{text}{b}"),
                        _ => part.to_owned(),
                    })
                    .collect()
            },
        )
    })
}

fn attribute() -> impl Strategy<Value = String> {
    let simple = prop_oneof![
        any::<i128>().prop_map(|value| format!("{value} : i129")),
        any::<u64>().prop_map(|bits| format!("0x{bits:X} : f64")),
        any::<u16>().prop_map(|bits| format!("0x{bits:X} : f16")),
        prop::collection::vec(any::<i8>(), 0..120)
            .prop_map(|values| format!("dense<{values:?}> : tensor<{}xi8>", values.len())),
        prop::collection::vec(any::<bool>(), 1..120)
            .prop_map(|values| format!("dense<{values:?}> : tensor<{}xi1>", values.len())),
        (0..3).prop_map(|id| format!("distinct[{id}]<{id}>")),
        string(),
        string().prop_map(|name| format!("@{name}")),
        location().prop_map(|place| format!("loc({place})")),
        ty(),
    ];
    simple.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(|items| format!("[{}]", items.join(", "))),
            (string(), inner).prop_map(|(name, value)| format!("{{{name} = {value}}}")),
        ]
    })
}

fn module_text(bodies: &[Vec<Statement>]) -> String {
    let mut text = String::from("func.func private @helper(index) -> index\n");
    for (number, body) in bodies.iter().enumerate() {
        text += &format!("func.func @host{number}(%v0: index {{demo.tag}}, %out: memref<?xindex>) {{\n");
        write_statements(&mut text, body, &mut 1, false);
        text += "  return\n}\n";
    }
    text
}

/// `%v0` up to `count` are the values in scope.
fn write_statements(text: &mut String, body: &[Statement], count: &mut usize, in_launch: bool) {
    for statement in body {
        let new = *count;
        let old = |pick: &usize| format!("%v{}", pick % new);
        *text += "  ";
        match statement {
            Statement::Constant(value) => *text += &format!("%v{new} = arith.constant {value} : index\n"),
            Statement::Select(a, b) => {
                let (a, b) = (old(a), old(b));
                *text += &format!(
                    "%c{new} = arith.cmpi slt, {a}, {b} : index\n  %v{new} = arith.select %c{new}, {a}, {b} : index\n"
                );
            }
            Statement::Store(at) => *text += &format!("memref.store %v0, %out[{}] : memref<?xindex>\n", old(at)),
            Statement::Call(value) => {
                *text += &format!("%v{new} = func.call @helper({}) : (index) -> index\n", old(value))
            }
            Statement::Annotated(value, attr, place) => {
                *text +=
                    &format!("%v{new} = \"demo.op\"({}) {{a = {attr}}} : (index) -> index loc({place})\n", old(value));
            }
            Statement::Loop(end, inner) => {
                *text += &format!("scf.for %v{new} = %v0 to {} step %v0 {{\n", old(end));
                write_statements(text, inner, &mut (new + 1), in_launch);
                *text += "  }\n";
            }
            Statement::Launch(_, inner) if in_launch => write_statements(text, inner, count, true),
            Statement::Launch(size, inner) => {
                let size = old(size);
                *text +=
                    &format!("gpu.launch blocks(%v{new}, %by, %bz) in (%gx = {size}, %gy = {size}, %gz = {size}) ");
                *text += &format!("threads(%tx, %ty, %tz) in (%sx = {size}, %sy = %v0, %sz = %v0) {{\n");
                write_statements(text, inner, &mut (new + 1), true);
                *text += "  gpu.terminator\n  }\n";
            }
        }
        *count += usize::from(!matches!(statement, Statement::Store(_) | Statement::Loop(..) | Statement::Launch(..)));
    }
}
