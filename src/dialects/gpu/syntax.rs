//! The custom forms of launches and kernels, and the fragments of the other ops.

use super::rules::{WORKGROUP_COUNT, attributions, case_name, launch_argument_count};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::dialects::common::region_syntax::{print_parenthesized, read_assignments, read_induction_variables};
use crate::ir::attrs_at;
use crate::ir::{OpRef, Value};
use crate::schema;
use crate::syntax::function::{Signature, print_body, print_signature};
use crate::syntax::hooks::{Directive, Namer};
use crate::syntax::{Argument, Draft, Printer, Reader};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `async [%a, %b]`, either half optional. The keyword gives the op a token result.
pub const ASYNC: Directive =
    Directive { read: |input, op, _| read_async(input, op), print: |out, op, _| print_async(out, op) };

fn read_async(input: &mut Reader, op: &mut Draft) -> Result<()> {
    let start = input.offset();
    if input.eat("async") {
        if op.named_results == 0 {
            return Err(input.error_at(start, "needs to be named when marked 'async'"));
        }
        op.add_result("asyncToken", schema::make_type("gpu.async.token", &[]));
    }
    op.add_operands("asyncDependencies", input.optional_list("[]", Reader::value)?);
    Ok(())
}

fn print_async(out: &mut Printer, op: OpRef) {
    let dependencies = op.values("asyncDependencies");
    if op.value("asyncToken").is_some() {
        out.text(if dependencies.is_empty() { "async" } else { "async " });
    }
    if !dependencies.is_empty() {
        out.list("[]", dependencies.iter().copied(), Printer::value);
    }
}

/// One level of a launch's hierarchy: `blocks(%x, %y, %z) in (%nx = %a, %ny = %b, %nz = %c)`.
struct Level {
    keyword: &'static str,
    operands: [&'static str; 3],
    /// Where its ids and its sizes start among the body's arguments.
    ids: usize,
    sizes: usize,
}

/// In the order of the text. Clusters are optional.
const LEVELS: [Level; 3] = [
    Level { keyword: "clusters", operands: ["clusterSizeX", "clusterSizeY", "clusterSizeZ"], ids: 12, sizes: 15 },
    Level { keyword: "blocks", operands: ["gridSizeX", "gridSizeY", "gridSizeZ"], ids: 0, sizes: 6 },
    Level { keyword: "threads", operands: ["blockSizeX", "blockSizeY", "blockSizeZ"], ids: 3, sizes: 9 },
];

pub const LAUNCH: Directive = Directive { read: read_launch, print: print_launch };

fn read_launch(input: &mut Reader, op: &mut Draft, _: &[&str]) -> Result<()> {
    read_async(input, op)?;
    if op.named_results > 0 && op.count_of("asyncToken") == 0 {
        return Err(input.error_at(op.start, "gpu.launch requires 'async' keyword to return a value"));
    }
    let mut arguments = [None; 18];
    for level in &LEVELS[usize::from(!input.at("clusters"))..] {
        read_level(input, op, level, &mut arguments)?;
    }
    op.arguments.extend(arguments.into_iter().flatten());
    if input.eat("dynamic_shared_memory_size") {
        op.add_operands("dynamicSharedMemorySize", [input.value()?]);
    }
    for property in ["module", "function"] {
        if input.eat(property) {
            input.expect("(")?;
            op.set(property, Attr::symbol(input.symbol_name()?));
            input.expect(")")?;
        }
    }
    if input.eat("cooperative") {
        op.set("cooperative", Attr::unit());
    }
    read_attributions(input, op)?;
    input.op_region(op, "body")?;
    input.attrs(op)
}

fn read_level(input: &mut Reader, op: &mut Draft, level: &Level, arguments: &mut [Option<Argument>]) -> Result<()> {
    let start = input.offset();
    input.expect(level.keyword)?;
    let three = |input: &Reader, count| match count {
        3 => Ok(()),
        _ => Err(input.error_at(start, format!("{} expects 3 arguments, but got {count}", level.keyword))),
    };
    let ids = read_induction_variables(input)?;
    three(input, ids.len())?;
    input.expect("in")?;
    let sizes = read_assignments(input)?;
    three(input, sizes.len())?;
    for (axis, (id, (size, operand))) in ids.into_iter().zip(sizes).enumerate() {
        (arguments[level.ids + axis], arguments[level.sizes + axis]) = (Some(id), Some(size));
        op.add_operand(level.operands[axis], operand, Type::index());
    }
    Ok(())
}

fn print_launch(out: &mut Printer, op: OpRef, _: &[&str]) {
    if op.value("asyncToken").is_some() {
        out.text(" ");
        print_async(out, op);
    }
    let (arguments, leading) = (op.body_arguments(), launch_argument_count(op));
    for level in LEVELS.iter().filter(|level| level.ids < leading) {
        out.text(" ");
        print_parenthesized(out, level.keyword, &arguments[level.ids..][..3]);
        out.text(" in ");
        out.list("()", arguments[level.sizes..].iter().zip(level.operands), |out, (&size, operand)| {
            out.value(size);
            out.text(" = ");
            out.values(op.values(operand));
        });
    }
    if let Some(size) = op.value("dynamicSharedMemorySize") {
        out.text(" dynamic_shared_memory_size ");
        out.value(size);
    }
    for (property, symbol) in ["module", "function"].into_iter().filter_map(|name| Some((name, op.attr(name)?))) {
        write!(out, " {property}");
        out.list("()", [symbol], Printer::attr);
    }
    if op.has_attr("cooperative") {
        out.text(" cooperative");
    }
    print_attributions(out, op, leading);
    print_body(out, op);
    out.attrs(op, &["module", "function", "cooperative", WORKGROUP_COUNT]);
}

/// Each kind of attribution, and the property of a `gpu.func` that holds their attributes.
const ATTRIBUTIONS: [(&str, &str); 2] = [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

/// `[workgroup(%a : type, ...)] [private(...)]`, which become arguments of the body.
fn read_attributions(input: &mut Reader, op: &mut Draft) -> Result<()> {
    for (keyword, property) in ATTRIBUTIONS {
        let takes_attrs = op.def.field(property).is_some();
        let read = |input: &mut Reader| match takes_attrs {
            true => input.argument_with_attrs(),
            false => Ok((input.argument()?, Default::default())),
        };
        let declared = if input.eat(keyword) { input.list("()", read)? } else { Vec::new() };
        op.arguments.extend(declared.iter().map(|(argument, _)| *argument));
        if keyword == "workgroup" {
            op.set(WORKGROUP_COUNT, Attr::i64(declared.len() as i64));
        }
        if declared.iter().any(|(_, attrs)| !attrs.is_empty()) {
            op.set(property, Attr::array(declared.into_iter().map(|(_, attrs)| Attr::dictionary(attrs))));
        }
    }
    Ok(())
}

fn print_attributions(out: &mut Printer, op: OpRef, leading: usize) {
    let groups: [&[Value]; 2] = attributions(op, leading).unwrap_or_default().into();
    for ((keyword, property), values) in ATTRIBUTIONS.into_iter().zip(groups).filter(|(_, values)| !values.is_empty()) {
        write!(out, " {keyword}");
        out.list("()", values.iter().enumerate(), |out, (at, &value)| {
            out.typed_values(&[value]);
            out.sorted_dictionary(" ", attrs_at(op.def().field(property).and_then(|_| op.attr(property)), at));
        });
    }
}

/// `@name(arguments) [-> results] [attributions] [kernel] [attributes {...}] { ... }`
pub const FUNC: Directive = Directive {
    read: |input, op, _| {
        op.set("sym_name", Attr::string(input.symbol_name()?));
        let (start, signature) = (input.offset(), Signature::read(input, op, false)?);
        if signature.arguments.len() != signature.inputs.len() {
            return Err(input.error_at(start, "gpu.func requires named arguments"));
        }
        op.set("function_type", Attr::of_type(signature.builtin_type()));
        op.arguments = signature.arguments;
        read_attributions(input, op)?;
        if input.eat("kernel") {
            op.set("gpu.kernel", Attr::unit());
        }
        input.attrs_with_keyword(op)?;
        input.op_region(op, "body").map(drop)
    },
    print: |out, op, _| {
        out.text(" ");
        op.symbol_name().into_iter().for_each(|name| out.symbol_name(name));
        let (inputs, results) = super::rules::signature(op).unwrap_or_default();
        print_signature(out, op, inputs, false, results);
        print_attributions(out, op, inputs.len());
        if op.attr("gpu.kernel").is_some_and(Attr::is_unit) {
            out.text(" kernel");
        }
        let [(_, workgroup), (_, private)] = ATTRIBUTIONS;
        out.attrs_with_keyword(
            op,
            &["sym_name", "function_type", "arg_attrs", "res_attrs", "gpu.kernel", WORKGROUP_COUNT, workgroup, private],
        );
        print_body(out, op);
    },
};

/// `$size_type(groups)`: `: i32`, or nothing for `index`. It is the type of those of the groups that are there.
pub const SIZE_TYPE: Directive = Directive {
    read: |input, op, groups| {
        let ty = if input.eat(":") { input.ty()? } else { Type::index() };
        groups.iter().for_each(|group| op.add_types(group, std::iter::repeat_n(ty, op.count_of(group))));
        Ok(())
    },
    print: |out, op, groups| {
        if !op.type_of(groups[0]).is_index() {
            out.text(": ");
            out.ty(op.type_of(groups[0]));
        }
    },
};

/// `args(%a : f32, ...)`, or nothing.
pub const KERNEL_ARGUMENTS: Directive = Directive {
    read: |input, op, groups| {
        if !input.eat("args") {
            return Ok(());
        }
        input.expect_for("(", "in argument list")?;
        if !input.at(")") {
            input.separated(|input| input.typed_value().map(|(value, ty)| op.add_operand(groups[0], value, ty)))?;
        }
        input.expect_for(")", "in argument list")
    },
    print: |out, op, groups| {
        if let arguments @ [_, ..] = op.values(groups[0]) {
            out.text("args(");
            out.typed_values(arguments);
            out.text(")");
        }
    },
};

/// `<attribute>`, or nothing for `#gpu.select_object`.
pub const HANDLER: Directive = Directive {
    read: |input, op, names| {
        let handler = input.optional_list("<>", Reader::attribute)?.pop();
        op.set(names[0], handler.unwrap_or_else(default_handler));
        Ok(())
    },
    print: |out, op, names| {
        if let Some(handler) = op.attr(names[0]).filter(|&handler| handler != default_handler()) {
            out.list("<>", [handler], Printer::attr);
        }
    },
};

fn default_handler() -> Attr {
    schema::make_attr("gpu.select_object", &[])
}

/// ` add`, or nothing.
pub const REDUCER: Directive = Directive {
    read: |input, op, names| {
        let Some(word) = input.optional_keyword() else { return Ok(()) };
        let known = schema::enumeration("gpu.Reduction").and_then(|kinds| kinds.value(word));
        known.ok_or_else(|| input.error("invalid op kind"))?;
        op.set(names[0], schema::make_attr("gpu.all_reduce_op", &[("value", Attr::string(word))]));
        Ok(())
    },
    print: |out, op, names| op.attr(names[0]).into_iter().for_each(|kind| out.stripped_attr(kind)),
};

/// `%thread_id_x`
pub const AXIS: Namer = Namer(|op, names| {
    if let Some((result, axis)) =
        op.value("result").zip(op.attr("dimension").and_then(|it| case_name("gpu.Dimension", it)))
    {
        names.set(result, format_args!("{}_{axis}", op.def().mnemonic()));
    }
});
