//! Views of `llvm` ops, types and attributes.

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{Ints, List, Values, attributes, enums, flags, instances, views};
use crate::ir::{Block, Region, Value};

views! {
    Constant = "llvm.mlir.constant" { value: Attr } -> { result = "res": Value }
    Poison = "llvm.mlir.poison", Undef = "llvm.mlir.undef", Zero = "llvm.mlir.zero" {} -> { result = "res": Value }
    AddressOf = "llvm.mlir.addressof" { global_name: Name } -> { result = "res": Value }

    Add = "llvm.add", Sub = "llvm.sub", Mul = "llvm.mul", Shl = "llvm.shl"
        { lhs: Value, rhs: Value, overflow_flags: Overflow } -> { result = "res": Value }
    UDiv = "llvm.udiv", SDiv = "llvm.sdiv", URem = "llvm.urem", And = "llvm.and", Or = "llvm.or"
        { lhs: Value, rhs: Value } -> { result = "res": Value }
    UAddWithOverflow = "llvm.intr.uadd.with.overflow" { a: Value, b: Value }
    FAdd = "llvm.fadd", FSub = "llvm.fsub", FMul = "llvm.fmul", FDiv = "llvm.fdiv"
        { lhs: Value, rhs: Value, fastmath_flags: FastMath }
    FCmp = "llvm.fcmp" { predicate: FloatPredicate, lhs: Value, rhs: Value, fastmath_flags: FastMath }
    Exp = "llvm.intr.exp", Log = "llvm.intr.log", Sqrt = "llvm.intr.sqrt", FAbs = "llvm.intr.fabs"
        { input = "in": Value, fastmath_flags: FastMath }
    CopySign = "llvm.intr.copysign" { a: Value, b: Value }
    SinCos = "llvm.intr.sincos" { val: Value, fastmath_flags: FastMath }
    SignedDivision = "llvm.sdiv" | "llvm.srem" {}
    ICmp = "llvm.icmp" { predicate: IntPredicate, lhs: Value, rhs: Value } -> { result = "res": Value }
    Select = "llvm.select" { condition: Value, true_value: Value, false_value: Value } -> { result = "res": Value }
    SExt = "llvm.sext", Trunc = "llvm.trunc", PtrToInt = "llvm.ptrtoint", AddrSpaceCast = "llvm.addrspacecast"
        { arg: Value } -> { result = "res": Value }
    ExtractValue = "llvm.extractvalue" { container: Value, position: Ints } -> { result = "res": Value }
    InsertValue = "llvm.insertvalue" { container: Value, value: Value, position: Ints } -> { result = "res": Value }

    Alloca = "llvm.alloca" { array_size: Value, alignment: Option<i64>, elem_type: Type } -> { result = "res": Value }
    GetElementPtr = "llvm.getelementptr"
        { base: Value, dynamic_indices: Values, raw_constant_indices: Ints, elem_type: Type, no_wrap_flags: NoWrap }
        -> { result = "res": Value }
    Load = "llvm.load" { addr: Value, volatile: bool, nontemporal: bool, invariant: bool, alignment: Option<i64> }
        -> { result = "res": Value }
    Store = "llvm.store" { value: Value, addr: Value, volatile: bool, nontemporal: bool, alignment: Option<i64> }
    AtomicRmw = "llvm.atomicrmw" { ptr: Value, val: Value, bin_op: AtomicOperation, ordering: Ordering }
    CmpXchg = "llvm.cmpxchg" { ptr: Value, cmp: Value, val: Value, success_ordering: Ordering, failure_ordering: Ordering }
    Prefetch = "llvm.intr.prefetch" { addr: Value, rw: i64, hint: i64, cache: i64 }
    Assume = "llvm.intr.assume" { cond: Value, op_bundle_operands: Values, op_bundle_sizes: Ints, op_bundle_tags: Option<List<Attr>> }
    Memcpy = "llvm.intr.memcpy" { dst: Value, src: Value, len: Value, is_volatile: Attr }

    Br = "llvm.br" { dest_operands: Values, dest: Block }
    CondBr = "llvm.cond_br" {
        condition: Value, true_dest_operands: Values, false_dest_operands: Values, true_dest: Block, false_dest: Block,
    }
    Switch = "llvm.switch" {
        value: Value, default_operands: Values, case_operands: Values, case_values: Option<Attr>,
        case_operand_segments: Ints, default_destination: Block, case_destinations: List<Block>,
    }
    Return = "llvm.return" { arg: Option<Value> }
    Unreachable = "llvm.unreachable" {}
    Call = "llvm.call" {
        callee: Option<Name>, callee_operands: Values, op_bundle_sizes: Ints, var_callee_type: Option<Type>,
        no_inline: bool, arg_attrs: Option<List<Attr>>, res_attrs: Option<List<Attr>>,
    } -> { result: Option<Value> }

    Func = "llvm.func" {
        sym_name: Name, function_type: Type, linkage: Linkage, visibility: Visibility, convention = "CConv": Convention,
        comdat: Option<Attr>, passthrough: Option<List<Attr>>, personality: Option<Name>,
        memory_effects: Option<Attr>, sym_visibility: Option<Name>, arg_attrs: Option<List<Attr>>,
        res_attrs: Option<List<Attr>>, body: Region,
    }
    Global = "llvm.mlir.global" {
        sym_name: Name, global_type: Type, linkage: Linkage, visibility: Visibility, constant: bool, addr_space: i64,
        alignment: Option<i64>, section: Option<Name>, value: Option<Attr>, initializer: Region,
    }

    FPExt = "llvm.fpext", FPTrunc = "llvm.fptrunc" { arg: Value }
    FNeg = "llvm.fneg" { operand: Value }
    LShr = "llvm.lshr" { lhs: Value, rhs: Value }
    Bitcast = "llvm.bitcast", IntToPtr = "llvm.inttoptr" { arg: Value }
    ZExt = "llvm.zext" { arg: Value, non_neg: bool }
    Atomic = "llvm.atomicrmw" | "llvm.cmpxchg" { ptr: Value }
    Transfer = "llvm.intr.memcpy" | "llvm.intr.memmove" { dst: Value, src: Value, len: Value, is_volatile: Attr }
    TransferInline = "llvm.intr.memcpy.inline" { dst: Value, src: Value, len: Attr, is_volatile: Attr }
    Memset = "llvm.intr.memset" { dst: Value, val: Value, len: Value, is_volatile: Attr }
    MemsetInline = "llvm.intr.memset.inline" { dst: Value, val: Value, len: Attr, is_volatile: Attr }
    LifetimeStart = "llvm.intr.lifetime.start", LifetimeEnd = "llvm.intr.lifetime.end",
        StackRestore = "llvm.intr.stackrestore" { ptr: Value }
    StackSave = "llvm.intr.stacksave" {}
    /// It neither reads nor writes through its pointer, and any result is another name for that.
    Mention = "llvm.bitcast" | "llvm.addrspacecast" | "llvm.intr.lifetime.start" | "llvm.intr.lifetime.end"
        | "llvm.intr.invariant.start" | "llvm.intr.invariant.end" | "llvm.intr.launder.invariant.group"
        | "llvm.intr.strip.invariant.group" {}
    DbgDeclare = "llvm.intr.dbg.declare", DbgValue = "llvm.intr.dbg.value"
        { value: Value, var_info: Attr, location_expr: Attr }
    ScopeDecl = "llvm.intr.experimental.noalias.scope.decl" { scope: Attr }

    Xor = "llvm.xor" { lhs: Value, rhs: Value }
    MinNum = "llvm.intr.minnum", MaxNum = "llvm.intr.maxnum", Minimum = "llvm.intr.minimum", Maximum = "llvm.intr.maximum"
        { a: Value, b: Value }
    ExtractElement = "llvm.extractelement" { vector: Value, position: Value }
    InsertElement = "llvm.insertelement" { vector: Value, value: Value, position: Value }
    ShuffleVector = "llvm.shufflevector" { v1: Value, v2: Value, mask: Ints }
    StepVector = "llvm.intr.stepvector" {}
    VectorInsert = "llvm.intr.vector.insert" { dstvec: Value, srcvec: Value, pos: i64 }
    Interleave2 = "llvm.intr.vector.interleave2" { vec1: Value, vec2: Value }
    Deinterleave2 = "llvm.intr.vector.deinterleave2" { vec: Value }
    MatrixTranspose = "llvm.intr.matrix.transpose" { matrix: Value, rows: i64, columns: i64 }
    MatrixMultiply = "llvm.intr.matrix.multiply" { lhs: Value, rhs: Value, lhs_rows: i64, lhs_columns: i64, rhs_columns: i64 }
    MaskedLoad = "llvm.intr.masked.load" { data: Value, mask: Value, pass_thru: Option<Value>, alignment: i64 }
    MaskedStore = "llvm.intr.masked.store" { value: Value, data: Value, mask: Value, alignment: i64 }
    MaskedGather = "llvm.intr.masked.gather" { ptrs: Value, mask: Value, pass_thru: Values, alignment: i64 }
    MaskedScatter = "llvm.intr.masked.scatter" { value: Value, ptrs: Value, mask: Value, alignment: i64 }
    ExpandLoad = "llvm.intr.masked.expandload" { ptr: Value, mask: Value, passthru: Value, arg_attrs: Option<List<Attr>> }
    CompressStore = "llvm.intr.masked.compressstore" { value: Value, ptr: Value, mask: Value, arg_attrs: Option<List<Attr>> }
    ReduceAdd = "llvm.intr.vector.reduce.add", ReduceMul = "llvm.intr.vector.reduce.mul",
        ReduceAnd = "llvm.intr.vector.reduce.and", ReduceOr = "llvm.intr.vector.reduce.or",
        ReduceXor = "llvm.intr.vector.reduce.xor", ReduceUMin = "llvm.intr.vector.reduce.umin",
        ReduceSMin = "llvm.intr.vector.reduce.smin", ReduceUMax = "llvm.intr.vector.reduce.umax",
        ReduceSMax = "llvm.intr.vector.reduce.smax" { input = "in": Value }
    ReduceFAdd = "llvm.intr.vector.reduce.fadd", ReduceFMul = "llvm.intr.vector.reduce.fmul"
        { start_value: Value, input: Value, fastmath_flags: FastMath }
    ReduceFMin = "llvm.intr.vector.reduce.fmin", ReduceFMax = "llvm.intr.vector.reduce.fmax",
        ReduceFMinimum = "llvm.intr.vector.reduce.fminimum", ReduceFMaximum = "llvm.intr.vector.reduce.fmaximum"
        { input = "in": Value, fastmath_flags: FastMath }
    VpReduceAdd = "llvm.intr.vp.reduce.add", VpReduceMul = "llvm.intr.vp.reduce.mul", VpReduceAnd = "llvm.intr.vp.reduce.and",
        VpReduceOr = "llvm.intr.vp.reduce.or", VpReduceXor = "llvm.intr.vp.reduce.xor",
        VpReduceUMin = "llvm.intr.vp.reduce.umin", VpReduceSMin = "llvm.intr.vp.reduce.smin",
        VpReduceUMax = "llvm.intr.vp.reduce.umax", VpReduceSMax = "llvm.intr.vp.reduce.smax",
        VpReduceFAdd = "llvm.intr.vp.reduce.fadd", VpReduceFMul = "llvm.intr.vp.reduce.fmul",
        VpReduceFMin = "llvm.intr.vp.reduce.fmin", VpReduceFMax = "llvm.intr.vp.reduce.fmax"
        { start_value: Value, val: Value, mask: Value, evl: Value }
}

/// Stands for an operand among the constant indices of a `GetElementPtr`.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

enums! {
    IntPredicate = "llvm.IntPredicate" { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge }
    FloatPredicate = "llvm.FloatPredicate" { False, Oeq, Ogt, Oge, Olt, Ole, One, Ord, Ueq, Ugt, Uge, Ult, Ule, Une, Uno, True }
    Ordering = "llvm.Ordering" { NotAtomic, Unordered, Monotonic, Acquire = 4, Release, AcqRel, SeqCst }
    AtomicOperation = "llvm.AtomicOperation" {
        Xchg, Add, Sub, And, Nand, Or, Xor, Max, Min, UMax, UMin, FAdd, FSub, FMax, FMin, UIncWrap, UDecWrap, USubCond,
        USubSat, FMaximum, FMinimum,
    }
    Linkage = "llvm.Linkage" {
        External, AvailableExternally, Linkonce, LinkonceOdr, Weak, WeakOdr, Appending, Internal, Private, ExternWeak,
        Common,
    }
    Visibility = "llvm.Visibility" { Default, Hidden, Protected }
    Convention = "llvm.Convention" {
        CCc, FastCc = 8, ColdCc, Cc10, Cc11, AnyRegCc = 13, PreserveMostCc, PreserveAllCc, SwiftCc, CxxFastTlsCc, TailCc,
        CfGuardCheckCc, SwiftTailCc, X86StdCallCc = 64, X86FastCallCc, ArmApcsCc, ArmAapcsCc, ArmAapcsVfpCc, Msp430IntrCc,
        X86ThisCallCc, PtxKernelCc, PtxDeviceCc, SpirFuncCc = 75, SpirKernelCc, IntelOclBiCc, X8664SysVCc, Win64Cc,
        X86VectorCallCc, HhvmCc, HhvmCCc, X86IntrCc, AvrIntrCc, AvrBuiltinCc = 86, AmdgpuVsCc, AmdgpuGsCc, AmdgpuCsCc = 90,
        AmdgpuKernelCc, X86RegCallCc, AmdgpuHsCc, Msp430BuiltinCc, AmdgpuLsCc, AmdgpuEsCc, Aarch64VectorCallCc,
        Aarch64SveVectorCallCc, WasmEmscriptenInvokeCc, AmdgpuGfxCc, M68kIntrCc,
    }
}

flags! {
    Overflow = "llvm.Overflow" { NSW = 1, NUW = 2 }
    NoWrap = "llvm.NoWrap" { NUSW = 2, NUW = 4, INBOUNDS = 3 }
    FastMath = "llvm.FastMathFlags" { NNAN = 1, NINF = 2, NSZ = 4, ARCP = 8, CONTRACT = 16, AFN = 32, REASSOC = 64 }
}

impl FastMath {
    /// From an `#arith.fastmath`, which has `reassoc` as its lowest bit and the others in the same order.
    pub fn from_arith(flags: Attr) -> Self {
        let bits = flags.unwrapped().as_int().unwrap_or(0) as u64;
        Self::from_bits_retain(bits >> 1) | if bits & 1 == 0 { Self::empty() } else { Self::REASSOC }
    }
}

instances! {
    Type Pointer = "llvm.ptr" { address_space: i64 }
    Type Void = "llvm.void" {}
    Attr PoisonAttr = "llvm.poison" {}
    Attr UndefAttr = "llvm.undef" {}
    Attr ZeroAttr = "llvm.zero" {}
    Attr LinkageAttr = "llvm.linkage" { linkage: Linkage }
    /// Each is 0 for no access.
    Attr MemoryEffects = "llvm.memory_effects"
        { other: Attr, arg_mem: Attr, inaccessible_mem: Attr, errno_mem: Attr, target_mem0: Attr, target_mem1: Attr }
    Attr AliasDomain = "llvm.alias_scope_domain" { id: Attr, description: Option<Name> }
    Attr AliasScope = "llvm.alias_scope" { id: Attr, domain: Attr, description: Option<Name> }
    Attr ConstantRange = "llvm.constant_range" { lower: Attr, upper: Attr }
    Attr Subprogram = "llvm.di_subprogram" {}
}

attributes! {
    TARGET_TRIPLE: Name = "llvm.target_triple";
    DATA_LAYOUT: Name = "llvm.data_layout";
    /// What a function of another dialect will have as an `llvm.func`.
    LINKAGE: LinkageAttr = "llvm.linkage";
    /// Such a function neither reads nor writes memory.
    READ_NONE: Attr = "llvm.readnone";
    /// It also gets a version that takes its memrefs as C does.
    EMIT_C_INTERFACE: bool = "llvm.emit_c_interface";
    /// It takes and gives each memref as one pointer.
    BARE_POINTERS: bool = "llvm.bareptr";
    /// On an argument, these give the type that it points to.
    BY_VALUE: Type = "llvm.byval";
    BY_REFERENCE: Type = "llvm.byref";
    STRUCT_RETURN: Type = "llvm.sret";
    IN_ALLOCA: Type = "llvm.inalloca";
    ALIGN: i64 = "llvm.align";
    NO_ALIAS: bool = "llvm.noalias";
    /// On an `llvm.func`, this and the next are properties.
    TARGET_CPU: Attr = "target_cpu";
    TARGET_FEATURES: Attr = "target_features";
}
