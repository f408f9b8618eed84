//! Random changes through the `Rewriter` leave use lists, parents and order as they would be if built afresh, and the
//! verifier knows of them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Rewriter;
use crate::data::{Attr, Location, Name, Type};
use crate::ir::{Block, Build, Dominators, Ir, Op, OpRef, Value, ValueMap};
use crate::source::Source;
use crate::syntax::{self, PrintOptions, ReadOptions};
use crate::verify::{VerifyOptions, verify};
use crate::{dialects, schema};

const PROGRAM: &str = r#"
func.func @f(%a: i32, %b: i32, %c: i1) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %0, %0 : i32
  cf.cond_br %c, ^left(%0 : i32), ^right
^left(%x: i32):
  %2 = scf.if %c -> i32 {
    %3 = arith.addi %x, %later : i32
    scf.yield %3 : i32
  } else {
    scf.yield %a : i32
  }
  cf.br ^right
^right:
  %later = arith.addi %1, %a : i32
  cf.br ^left(%later : i32)
}"#;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn changes_keep_the_ir_consistent(changes in prop::collection::vec(any::<[u16; 4]>(), 1..60)) {
        let source = Source::new("test", PROGRAM, 1);
        let mut ir = read(&source);
        for numbers in changes {
            change(&mut Rewriter::new(&mut ir, &source), numbers.map(usize::from));
            ir.settle();
            prop_assert!(ir.take_fault().is_none());
            ir.assert_consistent();
        }
        let before = described(&ir, &source);
        let functions: Vec<_> = ir.op(ir.root()).children().map(|op| op.id()).collect();
        ir.extract(&functions, ir.op_count()).0.assert_consistent();
        ir.compact(&mut []);
        ir.assert_consistent();
        prop_assert_eq!(described(&ir, &source), before);
    }

    #[test]
    fn a_function_counts_as_verified_until_it_changes(numbers in any::<[u16; 4]>()) {
        let text = PROGRAM.replace("%x, %later", "%x, %a");
        let source = Source::new("test", &text, 1);
        let mut ir = read(&source);
        prop_assert!(verify(&ir, ir.root(), &VerifyOptions::default()).is_ok());
        ir.compact(&mut []);
        prop_assert_eq!(function(&ir).is_verified_whole(), crate::caches::are_on());
        let edits = ir.edits();
        change(&mut Rewriter::new(&mut ir, &source), numbers.map(usize::from));
        ir.settle();
        let is_changed = ir.edits() != edits;
        ir.compact(&mut []);
        prop_assert_eq!(function(&ir).is_verified_whole(), crate::caches::are_on() && !is_changed);
    }

    #[test]
    fn dominators_are_the_blocks_that_no_path_avoids(edges in prop::collection::vec([0..9usize, 0..9, 0..9], 9)) {
        let branch = |targets: &[usize; 3]| targets.iter().filter(|&&to| to > 0).map(|to| format!("^b{to}")).collect::<Vec<_>>();
        let blocks = edges.iter().enumerate().map(|(block, targets)| match branch(targets).join(", ") {
            list if list.is_empty() => format!("^b{block}: \"d.end\"() : () -> ()\n"),
            list => format!("^b{block}: \"d.br\"() [{list}] : () -> ()\n"),
        });
        let text = format!("\"d.f\"() ({{ {} }}) : () -> ()", blocks.collect::<String>());
        let ir = read(&Source::new("test", &text, 1));
        let region = ir.op(ir.root()).children().next().unwrap().regions()[0];
        let (dominators, blocks) = (Dominators::of(&ir, region), ir.blocks(region));
        for avoided in 0..9 {
            let (mut reached, mut pending) = ([false; 9], vec![0]);
            while let Some(block) = pending.pop() {
                if block != avoided && !std::mem::replace(&mut reached[block], true) {
                    pending.extend(edges[block].iter().filter(|&&to| to > 0));
                }
            }
            for block in 0..9 {
                prop_assert_eq!(dominators.dominates(&ir, blocks[avoided], blocks[block]), !reached[block]);
            }
        }
    }
}

#[test]
fn uses_come_latest_first_but_those_before_the_definition_in_order() {
    let text = r#""d.use"(%v) : (i1) -> ()  "d.use"(%v) : (i1) -> ()  %v = "d.def"() : () -> i1
        "d.use"(%v) ({ "d.use"(%v) : (i1) -> () }) : (i1) -> ()"#;
    let ir = read(&Source::new("test", text, 1));
    let ops: Vec<Op> = ir.op(ir.root()).descendants().map(OpRef::id).collect();
    let users: Vec<Op> = ir.uses(ir.op(ops[2]).results()[0]).map(|each| each.op).collect();
    assert_eq!(users, [ops[3], ops[4], ops[0], ops[1]]);
}

#[test]
fn many_insertions_at_one_place_stay_in_order() {
    let source = Source::new("test", PROGRAM, 1);
    let mut ir = read(&source);
    let mut rw = Rewriter::new(&mut ir, &source);
    let first = rw.op(rw.root()).descendants().nth(1).unwrap();
    let (mut next, block) = (first.id(), first.block().unwrap());
    for step in 0..3000 {
        let place = if step % 3 == 0 { rw.at_start(block) } else { rw.before(next) };
        let new = place.build(Build::new("ub.poison").result(Type::int(1)));
        next = if step % 3 == 1 { new } else { next };
    }
    ir.assert_consistent();
}

fn read(source: &Source) -> Ir {
    dialects::install();
    syntax::read(source, &ReadOptions { allow_unregistered: true, ..ReadOptions::default() }).unwrap()
}

/// The text of the IR, and the order of each use list by positions in that.
fn described(ir: &Ir, source: &Source) -> (String, Vec<Vec<(usize, usize)>>) {
    let ops: Vec<Op> = ir.op(ir.root()).walk().map(OpRef::id).collect();
    let position = |op| ops.iter().position(|&other| other == op).unwrap();
    let orders =
        values(ir).into_iter().map(|value| ir.uses(value).map(|each| (position(each.op), each.index)).collect());
    let options = PrintOptions { generic: true, ..PrintOptions::default() };
    (syntax::print(ir, ir.root(), source, &options).unwrap().to_string(), orders.collect())
}

fn function(ir: &Ir) -> OpRef<'_> {
    ir.op(ir.root()).children().next().unwrap()
}

fn blocks(ir: &Ir) -> Vec<Block> {
    function(ir).walk().flat_map(OpRef::regions).flat_map(|&region| ir.linked_blocks(region)).collect()
}

fn values(ir: &Ir) -> Vec<Value> {
    let arguments = blocks(ir).into_iter().flat_map(|block| ir.arguments(block));
    arguments.chain(function(ir).descendants().flat_map(OpRef::results)).copied().collect()
}

/// One change that the numbers pick. It keeps the rules of rewriting, but not those of the verifier.
fn change(rw: &mut Rewriter, [kind, a, b, c]: [usize; 4]) {
    let ops: Vec<Op> = function(rw).descendants().map(OpRef::id).collect();
    let (blocks, values, body) = (blocks(rw), values(rw), function(rw).regions()[0]);
    let (block, value, spare) = (blocks[b % blocks.len()], values[c % values.len()], values[0]);
    let cast = |inputs: &[Value]| Build::new("builtin.unrealized_conversion_cast").operands("inputs", inputs.to_vec());
    let Some(&op) = ops.get(a % ops.len().max(1)) else {
        rw.at_end(block).build(cast(&[value]));
        return;
    };
    let is_inside = |rw: &Rewriter, block, op| {
        rw.block_owner(block).is_some_and(|owner| owner.id() == op || owner.ancestors().any(|above| above.id() == op))
    };
    // Values and blocks that are about to go are swapped for ones that never do.
    let release = |rw: &mut Rewriter, doomed: &dyn Fn(&Rewriter, Block) -> bool, op: Option<Op>| {
        for &value in &values {
            if rw.defining_op(value).is_some_and(|definer| Some(definer.id()) == op)
                || doomed(rw, rw.defining_block(value).unwrap())
            {
                rw.replace_all_uses(value, spare);
            }
        }
        for &block in blocks.iter().filter(|&&block| doomed(rw, block)).collect::<Vec<_>>() {
            let branches: Vec<_> = rw.branches_to(block).collect();
            branches.into_iter().for_each(|branch| rw.set_successor(branch.op, branch.index, blocks[0]));
        }
    };
    match kind % 17 {
        0 => _ = rw.before(op).build(cast(&[value, spare]).result(Type::int(32))),
        1 => _ = rw.at_end(block).build(Build::new("cf.br").successor(blocks[c % blocks.len()])),
        2 => rw.replace_all_uses(values[b % values.len()], value),
        3 if !rw.op(op).operands().is_empty() => rw.set_operand(op, b % rw.op(op).operands().len(), value),
        4 if rw.op(op).is("builtin.unrealized_conversion_cast") => rw.update(op, cast(&values[..b % 4 % values.len()])),
        5 => rw.set_type(value, Type::int(b as u32 % 3 * 8 + 16)),
        6 => rw.set_attr(op, "test.mark", Attr::i64(b as i64 % 2)),
        7 if !is_inside(rw, block, op) => rw.at_start(block).move_here(op),
        8 if ops.len() < 100 => _ = rw.after(op).clone_here(op, &mut ValueMap::default()),
        9 => _ = rw.split_block_before(op),
        10 => _ = rw.add_argument(block, Type::index(), Location::UNKNOWN),
        11 => {
            release(rw, &|rw, block| is_inside(rw, block, op), Some(op));
            if b % 2 == 0 { rw.erase(op) } else { rw.bypass().detach(op) }
        }
        12 if block != blocks[0] => {
            let holders = rw.op_ids(block);
            release(rw, &|rw, other| other == block || holders.iter().any(|&op| is_inside(rw, other, op)), None);
            rw.erase_blocks(&[block]);
        }
        13 if block != blocks[0] && rw.branches_to(block).next().is_none() => {
            rw.merge_blocks(block, blocks[0], &vec![spare; rw.arguments(block).len()]);
        }
        14 if rw.op(op).has_regions() && b % 2 == 0 => {
            if let Some(second) = rw.next_block(blocks[0]) {
                rw.inline_region_before(rw.op(op).regions()[0], second);
            }
        }
        14 if rw.op(op).has_regions() => {
            let holder = Build::of(schema::unregistered_op(Name::new("test.holder")));
            let region = rw.op(op).regions()[0];
            rw.before(op).build(holder.region(region));
        }
        15 if block != blocks[0] && !rw.arguments(block).is_empty() => {
            rw.replace_all_uses(rw.arguments(block)[0], spare);
            rw.erase_arguments(block, |index| index == 0);
        }
        16 if b % 2 == 0 => rw.bypass().operands_mut(op).fill(value),
        _ => _ = rw.add_block(body, &[Type::int(32)]),
    }
}
