//! Passes of another program: those that use the `Rewriter`, those that change the `Ir` directly, and faulty ones.

use opt::{Attr, Build, Cursor, Diagnostic, Ir, Module, Op, Pass, PassContext, PassInfo, PrintOptions, ReadOptions};

const TEXT: &str = "func.func private @g(i32)
func.func @f(%a: i32) {
  %b = arith.addi %a, %a : i32
  %c = arith.muli %b, %a : i32
  call @g(%c) : (i32) -> ()
  return
}
";

/// A pass named `own`, which is given the first three ops of each function that has so many.
struct Own(fn(&mut Ir, [Op; 3], &mut PassContext));

impl Pass for Own {
    fn info(&self) -> &'static PassInfo {
        &PassInfo { name: "own", anchor: Some("func.func"), self_contained: true, ..PassInfo::DEFAULT }
    }

    fn run(&self, ir: &mut Ir, function: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let ops: Vec<Op> = ir.op(function).children().map(|op| op.id()).collect();
        ops.first_chunk().into_iter().for_each(|&ops| self.0(ir, ops, context));
        Ok(())
    }
}

/// The output and the warnings, or the error.
fn run(text: &str, pipeline: &str, pass: &'static dyn Pass) -> Result<String, String> {
    let mut module = Module::parse("in.mlir", text, &ReadOptions::default()).unwrap();
    module.run_pipeline(pipeline, &[pass]).map_err(|error| error.to_string())?;
    let options = PrintOptions { debug_info: true, local_scope: true, ..PrintOptions::default() };
    Ok(module.print(&options).unwrap() + &module.warnings().join("\n"))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "'{part}' is not in:\n{text}");
}

#[test]
fn changes_without_a_rewriter_are_seen_by_the_next_pass() {
    static PASS: Own = Own(|ir, [add, multiply, call], _| {
        let (argument, ty) = (ir.op(add).operands()[0], ir.ty(ir.op(add).results()[0]));
        let difference = Build::new("arith.subi").operand("lhs", argument).operand("rhs", argument).result(ty);
        ir.operands_mut(call)[0] = Cursor::before(ir, call).value(ir, difference);
        ir.detach(multiply);
    });
    let output = run(TEXT, "func.func(cse,own,cse)", &PASS).unwrap();
    assert_has(&output, "%0 = arith.subi %arg0, %arg0");
    assert!(!output.contains("arith.addi") && !output.contains("arith.muli"), "{output}");
}

#[test]
fn erasing_an_op_in_use_is_an_error_that_names_the_pass() {
    static ERASES: Own = Own(|ir, [add, ..], context| context.rewriter(ir).erase(add));
    static DETACHES: Own = Own(|ir, [add, ..], _| ir.detach(add));
    for pass in [&ERASES, &DETACHES] {
        let error = run(TEXT, "own", pass).unwrap_err();
        assert_has(&error, "in.mlir:3:8: error: 'arith.addi' op was erased while still in use (after the pass 'own')");
        assert_has(&error, "in.mlir:4:8: note: it is used here");
    }
}

#[test]
fn invalid_ir_is_an_error_even_if_the_next_pass_would_mend_it() {
    static PASS: Own = Own(|ir, [add, ..], context| {
        let (mut rewriter, value) = (context.rewriter(ir), Attr::i64(1));
        rewriter.before(add).build(Build::new("arith.constant").attr("value", value).result(opt::Type::int(1)));
    });
    let error = run(TEXT, "func.func(own,cse)", &PASS).unwrap_err();
    assert_has(&error, "error: 'arith.constant' op failed to verify");
    assert_has(&error, "(after the pass 'own')");
}

#[test]
fn a_broken_use_of_a_symbol_is_found_after_the_nested_pipeline() {
    static PASS: Own = Own(|ir, [.., call], context| context.rewriter(ir).set_attr(call, "callee", Attr::symbol("h")));
    let error = run(TEXT, "own", &PASS).unwrap_err();
    assert_has(&error, "'h' does not reference a valid function (after the pipeline 'func.func(own)')");
}

/// A pass named `own` on a module.
struct OnModule(fn(&mut Ir, Op));

impl Pass for OnModule {
    fn info(&self) -> &'static PassInfo {
        &PassInfo { name: "own", anchor: Some("builtin.module"), ..PassInfo::DEFAULT }
    }

    fn run(&self, ir: &mut Ir, module: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
        self.0(ir, module);
        Ok(())
    }
}

#[test]
fn a_function_that_did_not_change_is_checked_against_what_did() {
    static ERASES_CALLEE: OnModule = OnModule(|ir, module| {
        let callee = ir.op(module).children().next().unwrap().id();
        ir.detach(callee);
    });
    assert_has(&run(TEXT, "own", &ERASES_CALLEE).unwrap_err(), "'g' does not reference a valid function");

    static UNMARKS_MODULE: OnModule = OnModule(|ir, module| ir.remove_attr(module, "gpu.container_module"));
    let launch = "func.func @f(%n: index) {
      gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
        gpu.terminator
      }
      return
    }";
    let error = run(launch, "gpu-kernel-outlining,own", &UNMARKS_MODULE).unwrap_err();
    assert_has(&error, "expected the closest surrounding module to have the 'gpu.container_module' attribute");
}

#[test]
fn a_pass_can_warn_and_make_a_call_site() {
    static PASS: Own = Own(|ir, [add, _, call], context| {
        let mut rewriter = context.rewriter(ir);
        rewriter.set_location(add, rewriter.call_site(rewriter.op(add).location(), rewriter.op(call).location()));
        context.warn(rewriter.op(call).error("is slow"));
    });
    let output = run(TEXT, "own", &PASS).unwrap();
    assert_has(&output, r#"loc(callsite("in.mlir":3:8 at "in.mlir":5:3))"#);
    assert_has(&output, "in.mlir:5:3: warning: 'func.call' op is slow");
}

#[test]
fn errors_on_other_threads_come_in_order() {
    static PASS: Own = Own(|ir, [add, multiply, _], context| {
        if ir.op(multiply).is("arith.subi") {
            context.rewriter(ir).erase(add);
        }
    });
    let function = |number| {
        let second = if number % 4000 == 0 { "subi" } else { "muli" };
        format!(
            "func.func @f{number}(%a: i32) {{ %b = arith.addi %a, %a : i32  %c = arith.{second} %b, %a : i32  return }}\n"
        )
    };
    let error = run(&(1..=12_000).map(function).collect::<String>(), "own", &PASS).unwrap_err();
    let lines: Vec<&str> =
        error.lines().filter(|line| line.contains("error:")).filter_map(|line| line.split(':').nth(1)).collect();
    assert_eq!(lines, ["4000", "8000", "12000"]);
}
