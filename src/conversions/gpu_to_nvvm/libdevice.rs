//! Mathematical functions, as calls into NVIDIA's libdevice. It computes in `f32` or `f64`, one number at a time.

use smallvec::SmallVec;

use super::symbol_location;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::runtime::{Place, RuntimeFunction};
use crate::conversions::llvm_target::vectors::elementwise;
use crate::data::{FloatKind, Type};
use crate::dialects::arith::ops::{FAST_MATH, FastMath, ROUNDING_MODE, RoundingMode};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, IntPredicate};
use crate::dialects::llvm::types::pointer;
use crate::dialects::math::ops::SinCos;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::schema::Traits;

/// The names of one function.
#[derive(Clone, Copy)]
struct Names {
    single: &'static str,
    double: &'static str,
    /// For `f32`, if an approximation will do.
    fast: Option<&'static str>,
}

/// The usual names for a function of C's library.
macro_rules! names {
    ($stem:literal) => {
        Names { single: concat!("__nv_", $stem, "f"), double: concat!("__nv_", $stem), fast: None }
    };
    (fast $stem:literal) => {
        Names { fast: Some(concat!("__nv_fast_", $stem, "f")), ..names!($stem) }
    };
}

/// The intrinsics of `llvm` are those that its code generator for NVPTX lacks.
fn names_for(op: OpRef) -> Option<Names> {
    Some(match op.name() {
        "arith.maxnumf" => names!("fmax"),
        "arith.minnumf" => names!("fmin"),
        "arith.remf" => names!("fmod"),
        "math.absf" => names!("fabs"),
        "math.absi" => Names { single: "__nv_abs", double: "", fast: None },
        "math.acos" => names!("acos"),
        "math.acosh" => names!("acosh"),
        "math.asin" => names!("asin"),
        "math.asinh" => names!("asinh"),
        "math.atan" => names!("atan"),
        "math.atan2" => names!("atan2"),
        "math.atanh" => names!("atanh"),
        "math.cbrt" => names!("cbrt"),
        "math.ceil" => names!("ceil"),
        "math.copysign" => names!("copysign"),
        "math.cos" | "llvm.intr.cos" => names!(fast "cos"),
        "math.cosh" => names!("cosh"),
        "math.erf" => names!("erf"),
        "math.erfc" => names!("erfc"),
        "math.exp" | "llvm.intr.exp" => names!(fast "exp"),
        "math.exp2" | "llvm.intr.exp2" => names!("exp2"),
        "math.expm1" => names!("expm1"),
        "math.floor" => names!("floor"),
        "math.fma" => names!("fma"),
        "math.fpowi" => names!("powi"),
        "math.isfinite" => Names { single: "__nv_finitef", double: "__nv_isfinited", fast: None },
        "math.isinf" => Names { double: "__nv_isinfd", ..names!("isinf") },
        "math.isnan" => Names { double: "__nv_isnand", ..names!("isnan") },
        "math.log" | "llvm.intr.log" => names!(fast "log"),
        "math.log10" | "llvm.intr.log10" => names!(fast "log10"),
        "math.log1p" => names!("log1p"),
        "math.log2" | "llvm.intr.log2" => names!(fast "log2"),
        "math.powf" | "llvm.intr.pow" => names!(fast "pow"),
        "math.round" => names!("round"),
        "math.roundeven" => names!("rint"),
        "math.rsqrt" => names!("rsqrt"),
        "math.sin" | "llvm.intr.sin" => names!(fast "sin"),
        "math.sinh" => names!("sinh"),
        "math.sqrt" => names!("sqrt"),
        "math.tan" => names!(fast "tan"),
        "math.tanh" => names!("tanh"),
        _ => return None,
    })
}

/// The names of an operation in the first four rounding modes, in their order.
macro_rules! rounded {
    ($single:literal, $double:literal) => {
        rounded!($single, $double, "_rn" "_rd" "_ru" "_rz")
    };
    ($single:literal, $double:literal, $($mode:literal)*) => {
        [$(Names { single: concat!("__nv_", $single, $mode), double: concat!("__nv_", $double, $mode), fast: None }),*]
    };
}

fn rounded_names_for(op: OpRef) -> Option<[Names; 4]> {
    Some(match op.name() {
        "arith.addf" => rounded!("fadd", "dadd"),
        "arith.subf" => rounded!("fsub", "dsub"),
        "arith.mulf" => rounded!("fmul", "dmul"),
        "arith.divf" => rounded!("fdiv", "ddiv"),
        "math.fma" => rounded!("fmaf", "fma"),
        _ => return None,
    })
}

pub fn has_function(op: OpRef) -> bool {
    names_for(op).is_some()
}

pub fn may_be_rounded(op: OpRef) -> bool {
    rounded_names_for(op).is_some()
}

pub fn call(cx: &mut ToLlvm, id: Op) -> Option<()> {
    call_named(cx, id, names_for(cx.op(id))?)
}

/// A GPU has no rounding mode to set, so each instruction must have its own.
pub fn call_rounded(cx: &mut ToLlvm, id: Op) -> Option<()> {
    let op = cx.op(id);
    let mode: RoundingMode = ROUNDING_MODE.among(op.properties())?;
    let is_native = matches!(op.result_types().next()?.scalar().float_kind(), Some(FloatKind::F32 | FloatKind::F64));
    let names = rounded_names_for(op)?.get(mode as usize).copied().filter(|_| is_native);
    let cause = "libdevice has no function for its rounding mode and type";
    names.and_then(|names| call_named(cx, id, names)).or_else(|| cx.fail(cx.op(id).illegal(cause)))
}

fn call_named(cx: &mut ToLlvm, id: Op, names: Names) -> Option<()> {
    let op = cx.op(id);
    let (first, result) = (op.operand_types().next()?, op.result_types().next()?.scalar());
    let parameters: SmallVec<[Type; 3]> =
        op.operand_types().map(|ty| passed_type(ty.scalar())).collect::<Option<_>>()?;
    if first.is_shaped() && (!first.is_vector() || first.scalable().contains(&true)) {
        return None;
    }
    // `math.absi` is the one function of integers.
    (first.scalar().is_float() || first.scalar().is_int(32)).then_some(())?;
    let returned = if result.is_int(1) { Type::int(32) } else { parameters[0] };
    let function = declare(cx, id, names, &parameters, Some(returned))?;
    let scalar = |cx: &mut ToLlvm, operands: &[Value]| {
        let arguments: Values = operands.iter().zip(&parameters).map(|(&value, &ty)| widen(cx, value, ty)).collect();
        let value = function.call(cx, &arguments).expect("it is declared with a result");
        narrow(cx, value, result)
    };
    elementwise(cx, id, &mut |cx, ty, operands| {
        let Some(&[length]) = ty.shape() else { return scalar(cx, operands) };
        (0..length).fold(emit::poison(cx, ty), |row, lane| {
            let lane = emit::long(cx, lane);
            let element =
                |&value: &Value| if cx.ty(value).is_vector() { emit::extract_element(cx, value, lane) } else { value };
            let elements: Values = operands.iter().map(element).collect();
            let value = scalar(cx, &elements);
            emit::insert_element(cx, row, lane, value)
        })
    })
}

/// The two results come back through the stack.
pub fn sine_and_cosine(cx: &mut ToLlvm, op: SinCos) -> Option<()> {
    let own = cx.ty(op.operand);
    let ty = passed_type(own)?;
    let scope = cx.op(op.id).ancestors().find(|outer| outer.has_trait(Traits::ISOLATED))?.body()?;
    let function = declare(cx, op.id, names!(fast "sincos"), &[ty, pointer(), pointer()], None)?;
    let (operand, location) = (cx.operand(op.operand), cx.location());
    let operand = widen(cx, operand, ty);
    let slots = cx.keeping_cursor(|rw| {
        let one = emit::int(rw.at_start(scope).located(location), 32, 1);
        [(); 2].map(|()| rw.value(llvm::Alloca::new().array_size(one).elem_type(ty).typed(pointer())))
    });
    function.call(cx, &[operand, slots[0], slots[1]]);
    let results = slots.map(|slot| emit::load(cx, slot, ty)).map(|value| narrow(cx, value, own));
    cx.replace(op.id, &results)
}

fn declare(cx: &mut ToLlvm, op: Op, names: Names, types: &[Type], result: Option<Type>) -> Option<RuntimeFunction> {
    let may_approximate = || FAST_MATH.among(cx.op(op).properties()).is_some_and(|flags| flags.contains(FastMath::AFN));
    let name = match names.fast {
        _ if types[0].width() == Some(64) => names.double,
        Some(fast) if may_approximate() => fast,
        _ => names.single,
    };
    cx.declare_at(op, name, types, result, Place::BeforeUser, Some(symbol_location(cx)))
}

/// The type in which libdevice takes a number.
fn passed_type(ty: Type) -> Option<Type> {
    match ty.float_kind() {
        Some(FloatKind::F16 | FloatKind::BF16) => Some(Type::float(FloatKind::F32)),
        Some(FloatKind::F32 | FloatKind::F64) => Some(ty),
        _ => (ty.is_signless() && ty.width() <= Some(32)).then(|| Type::int(32)),
    }
}

fn widen(cx: &mut ToLlvm, value: Value, ty: Type) -> Value {
    if ty.is_integer() || cx.ty(value) == ty {
        return emit::cast_integers(cx, value, ty, true);
    }
    let location = cx.value_location(value);
    cx.keeping_cursor(|rw| rw.located(location).value(llvm::FPExt::new().arg(value).typed(ty)))
}

fn narrow(cx: &mut ToLlvm, value: Value, ty: Type) -> Value {
    if ty.is_int(1) {
        let zero = emit::int(cx, 32, 0);
        return emit::compare(cx, IntPredicate::Ne, value, zero);
    }
    if cx.ty(value) == ty { value } else { cx.value(llvm::FPTrunc::new().arg(value).typed(ty)) }
}
