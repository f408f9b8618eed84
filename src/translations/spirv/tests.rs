//! The table agrees with the Khronos grammar, and no damage to a binary makes anything panic.
//!
//! `PROPTEST_CASES=200000 cargo test --release damaged` runs a longer search.

use std::sync::LazyLock;

use ::spirv::Op as Opcode;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rspirv::grammar::{INSTRUCTION_TABLE, OPENCL_STD_100_INSTRUCTION_TABLE, OperandKind};

use super::layout::{Code, ExtendedSet, Layout};
use super::{read, write};
use crate::ir::Ir;
use crate::schema::{self, EntryKind};
use crate::source::Source;
use crate::syntax::{self, PrintOptions, ReadOptions};
use crate::verify::{VerifyOptions, verify};

#[test]
fn every_opencl_instruction_has_an_op_with_its_operands() {
    crate::dialects::install();
    for entry in OPENCL_STD_100_INSTRUCTION_TABLE.iter() {
        let layout = Layout::of_code(Code::Extended(ExtendedSet::OpenCl, entry.opcode.into()));
        assert_eq!(layout.map(|layout| layout.slots.len()), Some(entry.operands.len()), "{}", entry.opname);
    }
}

#[test]
fn every_ordinary_op_is_found_by_its_opcode_and_has_its_result() {
    crate::dialects::install();
    let special = [
        "mlir.",
        "module",
        "func",
        "GlobalVariable",
        "ARM.",
        "Branch",
        "Switch",
        "GlobalConstant",
        "SpecConstant",
        "Label",
    ];
    for name in schema::dialect("spirv").unwrap().names(EntryKind::Op) {
        if special.iter().any(|prefix| name.trim_start_matches("EXT.").starts_with(prefix)) {
            continue;
        }
        let layout = Layout::of_op(schema::op(&format!("spirv.{name}")).unwrap()).expect(name);
        assert_eq!(Layout::of_code(layout.code).map(|found| found.def.name), Some(layout.def.name));
        if let Code::Core(opcode) = layout.code {
            let has_result =
                INSTRUCTION_TABLE.get(opcode).operands.iter().any(|each| each.kind == OperandKind::IdResult);
            assert_eq!(layout.has_result(), has_result, "{name}");
        }
    }
}

static VALID: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    crate::dialects::install();
    let texts = [
        include_str!("../../../test/spirv/roundtrip-control-flow.mlir"),
        include_str!("../../../test/spirv/roundtrip-globals.mlir"),
        include_str!("../../../test/spirv/roundtrip-shader.mlir"),
        include_str!("../../../test/spirv/roundtrip-opencl.mlir"),
    ];
    let serialized = |text| {
        let ir = read_text(text);
        let root = ir.root();
        verify(&ir, root, &VerifyOptions::default()).unwrap();
        write(ir.op(root)).unwrap()
    };
    let kernels: [&[u8]; 3] = [
        include_bytes!("../../../test/spirv/kernels/blur.spv"),
        include_bytes!("../../../test/spirv/kernels/machine.spv"),
        include_bytes!("../../../test/spirv/kernels/particles.spv"),
    ];
    texts.iter().flat_map(|text| text.split("// -----")).map(serialized).chain(kernels.map(<[u8]>::to_vec)).collect()
});

fn read_text(text: &str) -> Ir {
    let options = ReadOptions { implicit_module: false, ..ReadOptions::default() };
    syntax::read(&Source::new("text", text, 1), &options).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

/// The text of a binary, if it is valid. That text must read back, and writing the module must not panic.
fn translate(binary: &[u8]) -> Option<String> {
    let ir = read(binary, &mut Vec::new()).ok()?;
    let root = ir.root();
    verify(&ir, root, &VerifyOptions::default()).ok()?;
    let text = syntax::print(&ir, root, &Source::new("binary", "", 1), &PrintOptions::default()).ok()?.to_string();
    read_text(&text);
    let _ = write(ir.op(root));
    Some(text)
}

fn words_of(binary: &[u8]) -> Vec<u32> {
    binary.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().copied().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn byte_order_and_id_bound_do_not_matter() {
    for binary in VALID.iter() {
        let (text, mut words) = (translate(binary).expect("it is valid"), words_of(binary));
        words[3] = u32::MAX;
        assert_eq!(translate(&bytes_of(&words)).as_ref(), Some(&text));
        words.iter_mut().for_each(|word| *word = word.swap_bytes());
        assert_eq!(translate(&bytes_of(&words)), Some(text));
    }
}

#[test]
fn a_type_that_doubles_at_each_step_is_refused() {
    let instruction =
        |opcode: Opcode, operands: &[u32]| [&[(operands.len() as u32 + 1) << 16 | opcode as u32], operands].concat();
    let mut words = [&words_of(&VALID[0])[..5], &instruction(Opcode::TypeBool, &[1])].concat();
    words.extend((1..64).flat_map(|id| instruction(Opcode::TypeStruct, &[id + 1, id, id])));
    words.extend(instruction(Opcode::Undef, &[64, 65]));
    let error = read(&bytes_of(&words), &mut Vec::new()).err().expect("it is refused");
    assert_eq!(error.first().text, "the module's types and constants are too large to write out as text");
}

#[derive(Clone, Debug)]
enum Damage {
    Set(Index, u32),
    FlipBit(Index, u32),
    /// These keep the word counts right, and so get past the first checks.
    SetOperand(Index, Index, u32),
    NudgeOperand(Index, Index, i32),
    SetOpcode(Index, u32),
    Remove(Index),
    Copy(Index, Index),
    Swap(Index, Index),
    Truncate(Index),
}

fn damage() -> impl Strategy<Value = Damage> {
    let (at, word) = (any::<Index>, || prop_oneof![0..120u32, Just(u32::MAX), Just(1 << 31), any::<u32>()]);
    prop_oneof![
        1 => (at(), word()).prop_map(|(at, word)| Damage::Set(at, word)),
        1 => (at(), 0..32u32).prop_map(|(at, bit)| Damage::FlipBit(at, bit)),
        4 => (at(), at(), word()).prop_map(|(at, operand, word)| Damage::SetOperand(at, operand, word)),
        4 => (at(), at(), -4..5).prop_map(|(at, operand, by)| Damage::NudgeOperand(at, operand, by)),
        2 => (at(), 0..404u32).prop_map(|(at, opcode)| Damage::SetOpcode(at, opcode)),
        2 => at().prop_map(Damage::Remove),
        2 => (at(), at()).prop_map(|(from, to)| Damage::Copy(from, to)),
        2 => (at(), at()).prop_map(|(first, second)| Damage::Swap(first, second)),
        1 => at().prop_map(Damage::Truncate),
    ]
}

fn damaged(binary: &[u8], damages: &[Damage]) -> Vec<u8> {
    let words = words_of(binary);
    let (mut all, mut rest) = (vec![words[..5].to_vec()], &words[5..]);
    while let Some(first) = rest.first() {
        all.push(rest.split_off(..*first as usize >> 16).unwrap().to_vec());
    }
    let mut length = None;
    for damage in damages {
        let count = all.len();
        match *damage {
            Damage::Set(at, word) => at.get_mut(&mut all)[0] = word,
            Damage::FlipBit(at, bit) => at.get_mut(&mut all)[0] ^= 1 << bit,
            Damage::SetOperand(at, operand, word) => *operand_of(&mut all[at.index(count)], operand) = word,
            Damage::NudgeOperand(at, operand, by) => {
                let word = operand_of(&mut all[at.index(count)], operand);
                *word = word.wrapping_add_signed(by);
            }
            Damage::SetOpcode(at, opcode) => {
                let first = &mut at.get_mut(&mut all)[0];
                *first = *first & !0xFFFF | opcode;
            }
            Damage::Remove(at) => drop(all.remove(at.index(count))),
            Damage::Copy(from, to) => all.insert(to.index(count), from.get(&all).clone()),
            Damage::Swap(first, second) => all.swap(first.index(count), second.index(count)),
            Damage::Truncate(at) => length = Some(at),
        }
    }
    let mut bytes = bytes_of(&all.concat());
    bytes.truncate(length.map_or(usize::MAX, |at| at.index(bytes.len())));
    bytes
}

/// An operand of the instruction, or its only word.
fn operand_of(instruction: &mut [u32], operand: Index) -> &mut u32 {
    let first = usize::from(instruction.len() > 1);
    operand.get_mut(&mut instruction[first..])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(44), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_binaries_never_panic(choices in any::<[Index; 2]>(), damages in prop::collection::vec(damage(), 1..4)) {
        // The lesser of two favours the short binaries, which come first and have the most variety for their cost.
        let binary = choices[0].index(VALID.len()).min(choices[1].index(VALID.len()));
        translate(&damaged(&VALID[binary], &damages));
    }
}
