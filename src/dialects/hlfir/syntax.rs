//! The parts of HLFIR's custom forms that a format cannot give.

use crate::data::{Attr, NamedAttr, find};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::syntax::hooks::{Arguments, Directive, FieldDirective};
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result = std::result::Result<(), Diagnostic>;

/// `<2x?xf32>`, with a `?` after the element type if it is polymorphic.
pub const EXPR: FieldDirective = FieldDirective { read: read_expr, print: print_expr };

fn read_expr(input: &mut Reader, ty: &mut Draft, _: Arguments) -> Result {
    input.expect("<")?;
    ty.set("shape", Attr::dense_array(64, input.dimensions(true)?));
    ty.set("element", Attr::of_type(input.ty()?));
    if input.eat("?") {
        ty.set("polymorphic", Attr::unit());
    }
    input.expect(">")
}

fn print_expr(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    out.text("<");
    out.dimensions(&find(fields, "shape").and_then(Attr::as_ints).unwrap_or_default(), true);
    out.types(find(fields, "element").and_then(Attr::as_type));
    out.text(if find(fields, "polymorphic").is_some() { "?>" } else { ">" });
}

/// `(%i, %first:%last:%step)`, or nothing.
pub const SUBSCRIPTS: Directive = Directive { read: read_subscripts, print: print_subscripts };

fn read_subscripts(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let is_triplet = input.optional_list("()", |input| {
        op.add_operands("indices", [input.value()?]);
        let is_triplet = input.eat(":");
        if is_triplet {
            let last = input.value()?;
            input.expect(":")?;
            op.add_operands("indices", [last, input.value()?]);
        }
        Ok(i64::from(is_triplet))
    })?;
    op.set("is_triplet", Attr::dense_array(1, is_triplet));
    Ok(())
}

fn print_subscripts(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(is_triplet) = op.attr("is_triplet").and_then(Attr::as_dense_array) else { return };
    let sizes = is_triplet.ints().map(|is_triplet| if is_triplet == 0 { 1 } else { 3 });
    let mut indices = op.values("indices").iter();
    if sizes.clone().sum::<usize>() != indices.len() {
        out.decline();
    } else if indices.len() > 0 {
        out.list("()", sizes, |out, size| {
            for (position, &index) in indices.by_ref().take(size).enumerate() {
                out.text(if position > 0 { ":" } else { "" });
                out.value(index);
            }
        });
    }
}

/// `real`, `imag`, or nothing.
pub const PART_OF_COMPLEX: Directive = Directive {
    read: |input, op, names| {
        if input.at("real") || input.at("imag") {
            op.set(names[0], Attr::bool(input.advance() == "imag"));
        }
        Ok(())
    },
    print: |out, op, names| out.text(op.int(names[0]).map_or("", |part| if part == 0 { "real" } else { "imag" })),
};

/// A region whose `fir.end` is left out.
fn read_ended(input: &mut Reader, op: &mut Draft, name: &str) -> Result {
    let region = input.op_region(op, name)?;
    input.ensure_terminator(region, "fir.end", op.location());
    Ok(())
}

fn print_ended(out: &mut Printer, op: OpRef, name: &str) {
    let Some(region) = op.region(name) else { return };
    let is_ended = op.ir.entry(region).and_then(|block| op.ir.last_op(block)).is_some_and(|last| last.is("fir.end"));
    out.region(region, RegionStyle { terminators: !is_ended, ..RegionStyle::BODY });
}

fn has_blocks(op: OpRef, name: &str) -> bool {
    op.region(name).and_then(|region| op.ir.entry(region)).is_some()
}

/// `cleanup {...}`, or nothing.
pub const CLEANUP_REGION: Directive = Directive {
    read: |input, op, _| if input.eat("cleanup") { read_ended(input, op, "cleanup") } else { Ok(()) },
    print: |out, op, _| {
        if has_blocks(op, "cleanup") {
            out.text("cleanup ");
            print_ended(out, op, "cleanup");
        }
    },
};

pub const MASKED_BODY: Directive =
    Directive { read: |input, op, _| read_ended(input, op, "body"), print: |out, op, _| print_ended(out, op, "body") };

fn read_parenthesized_argument(input: &mut Reader, op: &mut Draft) -> Result {
    input.expect("(")?;
    op.arguments.push(input.argument()?);
    input.expect(")")
}

/// Each of the region's arguments as `(%name: type)`, after its word.
fn print_parenthesized_arguments(out: &mut Printer, op: OpRef, name: &str, words: &[&str]) {
    let arguments = op.region(name).map_or(&[][..], |region| op.ir.entry_arguments(region));
    if arguments.len() != words.len() {
        out.decline();
    }
    for (word, &argument) in words.iter().zip(arguments) {
        out.text(word);
        out.text(" (");
        out.value(argument);
        out.text(": ");
        out.ty(op.ir.ty(argument));
        out.text(") ");
    }
}

/// ` (%i: type) {...}`.
pub const FORALL_BODY: Directive = Directive {
    read: |input, op, _| read_parenthesized_argument(input, op).and_then(|()| read_ended(input, op, "body")),
    print: |out, op, _| {
        print_parenthesized_arguments(out, op, "body", &[""]);
        print_ended(out, op, "body");
    },
};

/// ` user_defined_assign (%value: type) to (%variable: type) {...}`, or nothing.
pub const USER_DEFINED_ASSIGN: Directive = Directive {
    read: |input, op, _| {
        if !input.eat("user_defined_assign") {
            return Ok(());
        }
        read_parenthesized_argument(input, op)?;
        input.expect("to")?;
        read_parenthesized_argument(input, op)?;
        read_ended(input, op, "user_defined_assignment")
    },
    print: |out, op, _| {
        if has_blocks(op, "user_defined_assignment") {
            print_parenthesized_arguments(out, op, "user_defined_assignment", &[" user_defined_assign ", "to"]);
            print_ended(out, op, "user_defined_assignment");
        }
    },
};
