//! Short ways to build `spirv` ops.

use std::sync::OnceLock;

use super::ops::{CompositeConstruct, CompositeExtract, Constant, Load, Pointer, Select, Store};
use crate::data::constant::Number;
use crate::data::{Attr, NamedAttr, Type};
use crate::ir::{Build, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::schema::{self, Def};

macro_rules! instructions {
    ($($case:ident $(= $name:literal)?),* $(,)?) => {
        /// An op that takes one operand for each of its groups, and no properties but cases of enums.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Instruction { $($case),* }

        const NAMES: &[&str] = &[$([$($name,)? stringify!($case)][0]),*];
    };
}

instructions! {
    IAdd, ISub, IMul, SDiv, UDiv, UMod, SNegate, IAddCarry, SMulExtended, UMulExtended,
    FAdd, FSub, FMul, FDiv, FRem, FNegate, Dot, MatrixTimesScalar,
    BitwiseAnd, BitwiseOr, BitwiseXor, Not, BitCount, ShiftLeftLogical, ShiftRightArithmetic, ShiftRightLogical,
    IEqual, INotEqual, SLessThan, ULessThan, ULessThanEqual, UGreaterThan,
    FOrdEqual, FOrdLessThan, FOrdGreaterThanEqual, FOrdNotEqual, Ordered, Unordered, IsNan, IsInf,
    LogicalAnd, LogicalOr, LogicalNot, LogicalEqual, LogicalNotEqual,
    SConvert, UConvert, FConvert, ConvertFToS, ConvertFToU, ConvertUToF, Bitcast,
    ConvertPtrToU, PtrCastToGeneric, GenericCastToPtr, PtrAccessChain, InBoundsPtrAccessChain,
    VectorExtractDynamic, VectorInsertDynamic, Image, ImageFetch, Undef, Return, ReturnValue, Unreachable,
    AtomicIAdd, AtomicAnd, AtomicOr, AtomicXor, AtomicSMax, AtomicUMax, AtomicSMin, AtomicUMin, AtomicExchange,
    AtomicCompareExchange, AtomicFAdd = "EXT.AtomicFAdd", ControlBarrier, NamedBarrierInitialize, MemoryNamedBarrier,
    GroupIAdd, GroupFAdd, GroupIMul = "KHR.GroupIMul", GroupFMul = "KHR.GroupFMul",
    GroupSMin, GroupUMin, GroupFMin, GroupSMax, GroupUMax, GroupFMax,
    GroupNonUniformIAdd, GroupNonUniformFAdd, GroupNonUniformIMul, GroupNonUniformFMul,
    GroupNonUniformSMin, GroupNonUniformUMin, GroupNonUniformFMin,
    GroupNonUniformSMax, GroupNonUniformUMax, GroupNonUniformFMax,
    GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseOr, GroupNonUniformBitwiseXor,
    GroupNonUniformShuffle, GroupNonUniformShuffleXor, GroupNonUniformShuffleUp, GroupNonUniformShuffleDown,
    GroupNonUniformRotateKHR, GroupNonUniformBroadcastFirst,
    MatrixLoad = "KHR.CooperativeMatrixLoad", MatrixStore = "KHR.CooperativeMatrixStore",
    MatrixMulAdd = "KHR.CooperativeMatrixMulAdd",
    ClAbs = "CL.s_abs", ClExp = "CL.exp", ClLog = "CL.log",
    ClFMin = "CL.fmin", ClSMin = "CL.s_min", ClUMin = "CL.u_min",
    ClFMax = "CL.fmax", ClSMax = "CL.s_max", ClUMax = "CL.u_max",
    ClCbrt = "CL.cbrt", ClErfc = "CL.erfc", ClExp2 = "CL.exp2", ClExpM1 = "CL.expm1", ClFAbs = "CL.fabs",
    ClFMod = "CL.fmod", ClLog1p = "CL.log1p", ClLog2 = "CL.log2", ClLog10 = "CL.log10", ClTrunc = "CL.trunc",
    ClClz = "CL.clz", ClCtz = "CL.ctz", ClPopCount = "CL.popcount", ClSMulHi = "CL.s_mul_hi", ClUMulHi = "CL.u_mul_hi",
    GlAtan2 = "GL.Atan2", GlExp2 = "GL.Exp2", GlLog2 = "GL.Log2", GlTrunc = "GL.Trunc",
    GlSAbs = "GL.SAbs", GlFAbs = "GL.FAbs", GlExp = "GL.Exp", GlLog = "GL.Log", GlPow = "GL.Pow",
    GlFloor = "GL.Floor",  GlFindUMsb = "GL.FindUMsb",
    GlFMin = "GL.FMin", GlSMin = "GL.SMin", GlUMin = "GL.UMin",
    GlFMax = "GL.FMax", GlSMax = "GL.SMax", GlUMax = "GL.UMax",
}

fn lookup(mnemonic: &str) -> &'static Def {
    schema::op(&format!("spirv.{mnemonic}")).expect("the table has each instruction")
}

impl Instruction {
    pub fn def(self) -> &'static Def {
        static DEFS: [OnceLock<&Def>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
        DEFS[self as usize].get_or_init(|| lookup(NAMES[self as usize]))
    }

    pub fn is(self, op: OpRef) -> bool {
        std::ptr::eq(op.def(), self.def())
    }

    /// The op without its result. The cases are those of its first properties.
    pub fn with(self, cases: &[u32], operands: &[Value]) -> Build {
        let def = self.def();
        let cases = def.fields.iter().zip(cases).map(|(field, &case)| {
            let value = field.coerce(Attr::i64(case.into()));
            NamedAttr::new(field.name, value)
        });
        let mut build = Build::of(def).with_attrs(cases);
        for group in 0..def.operands.len() {
            build = build.operands_at(group, operands.get(group).copied());
        }
        build
    }

    /// Builds it with a result of this type.
    pub fn to(self, rw: &mut Rewriter, operands: &[Value], ty: Type) -> Value {
        rw.value(self.with(&[], operands).result(ty))
    }

    /// Builds it with a result of its first operand's type.
    pub fn of(self, rw: &mut Rewriter, operands: &[Value]) -> Value {
        self.to(rw, operands, rw.ty(operands[0]))
    }

    /// As `of`, but it gives way to what it folds to.
    pub fn folded(self, rw: &mut Rewriter, operands: &[Value]) -> Value {
        rw.folded(self.with(&[], operands).result(rw.ty(operands[0])))
    }

    /// As `of`, with a new constant as the second operand.
    pub fn by(self, rw: &mut Rewriter, value: Value, number: i64) -> Value {
        let number = constant(rw, number, rw.ty(value));
        self.of(rw, &[value, number])
    }

    /// Builds it with a boolean result for each element of its first operand.
    pub fn test(self, rw: &mut Rewriter, operands: &[Value]) -> Value {
        self.to(rw, operands, rw.ty(operands[0]).with_element(Type::int(1)))
    }

    /// As `test`, with a new constant as the second operand.
    pub fn against(self, rw: &mut Rewriter, value: Value, number: i64) -> Value {
        let number = constant(rw, number, rw.ty(value));
        self.test(rw, &[value, number])
    }
}

/// A scalar or vector of booleans, integers or floats, whose elements all have this value.
pub fn constant(rw: &mut Rewriter, value: i64, ty: Type) -> Value {
    match ty.scalar().is_float() {
        true => real(rw, value as f64, ty),
        false if ty.is_vector() => splat_constant(rw, Number::int(value, ty.scalar()), ty),
        false => rw.value(Constant::new().value(Attr::int(value, ty)).typed(ty)),
    }
}

/// As `constant`, for floats.
pub fn real(rw: &mut Rewriter, value: f64, ty: Type) -> Value {
    splat_constant(rw, Number::float(value, ty.scalar()).expect("the floats of SPIR-V hold any value"), ty)
}

fn splat_constant(rw: &mut Rewriter, number: Number, ty: Type) -> Value {
    let value = Attr::of_numbers(&[number], ty).expect("the number has the element type");
    rw.value(Constant::new().value(value).typed(ty))
}

pub fn select(rw: &mut Rewriter, condition: Value, when_true: Value, when_false: Value) -> Value {
    rw.value(Select::new().condition(condition).true_value(when_true).false_value(when_false))
}

/// A vector of this type with a scalar in each lane, or the scalar itself.
pub fn splat(rw: &mut Rewriter, scalar: Value, ty: Type) -> Value {
    gather(rw, &vec![scalar; ty.element_count().unwrap_or(1) as usize], ty)
}

/// A vector of these scalars, or the only one.
pub fn gather(rw: &mut Rewriter, lanes: &[Value], ty: Type) -> Value {
    if ty.is_vector() { rw.value(CompositeConstruct::new().constituents(lanes).typed(ty)) } else { lanes[0] }
}

/// One lane of a vector, or a scalar itself.
pub fn lane(rw: &mut Rewriter, vector: Value, index: i64) -> Value {
    let ty = rw.ty(vector);
    if ty.is_vector() { extract(rw, vector, index, ty.scalar()) } else { vector }
}

pub fn extract(rw: &mut Rewriter, composite: Value, index: i64, ty: Type) -> Value {
    rw.value(CompositeExtract::new().composite(composite).indices(words([index])).typed(ty))
}

/// An array of `i32` attributes.
pub fn words(numbers: impl IntoIterator<Item = i64>) -> Attr {
    Attr::array(numbers.into_iter().map(|number| Attr::i32(number as i32)))
}

pub fn load(rw: &mut Rewriter, pointer: Value) -> Value {
    let pointee = Pointer::of(rw.ty(pointer)).expect("only pointers are loaded from").pointee;
    rw.value(Load::new().ptr(pointer).typed(pointee))
}

pub fn store(rw: &mut Rewriter, pointer: Value, value: Value) {
    rw.build(Store::new().ptr(pointer).value(value));
}

#[test]
fn instructions_resolve_against_the_table() {
    crate::dialects::install();
    assert!(NAMES.iter().all(|name| lookup(name).registered));
}
