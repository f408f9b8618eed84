//! Views of `llvm` ops, types and attributes.

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{Ints, List, Values, attributes, enums, instances, views};
use crate::ir::{Block, Region, Value};

views! {
    Constant = "llvm.mlir.constant" { value: Attr } -> { result = "res": Value }
    Poison = "llvm.mlir.poison", Undef = "llvm.mlir.undef", Zero = "llvm.mlir.zero" {} -> { result = "res": Value }
    AddressOf = "llvm.mlir.addressof" { global_name: Name } -> { result = "res": Value }

    Add = "llvm.add", Sub = "llvm.sub", Mul = "llvm.mul", UDiv = "llvm.udiv", And = "llvm.and", Or = "llvm.or",
        Shl = "llvm.shl" { lhs: Value, rhs: Value } -> { result = "res": Value }
    Division = "llvm.sdiv" | "llvm.srem" | "llvm.udiv" | "llvm.urem" { rhs: Value }
    SignedDivision = "llvm.sdiv" | "llvm.srem" {}
    ICmp = "llvm.icmp" { predicate: IntPredicate, lhs: Value, rhs: Value } -> { result = "res": Value }
    Select = "llvm.select" { condition: Value, true_value: Value, false_value: Value } -> { result = "res": Value }
    SExt = "llvm.sext", Trunc = "llvm.trunc", PtrToInt = "llvm.ptrtoint", AddrSpaceCast = "llvm.addrspacecast"
        { arg: Value } -> { result = "res": Value }
    ExtractValue = "llvm.extractvalue" { container: Value, position: Ints } -> { result = "res": Value }
    InsertValue = "llvm.insertvalue" { container: Value, value: Value, position: Ints } -> { result = "res": Value }

    Alloca = "llvm.alloca" { array_size: Value, alignment: Option<i64>, elem_type: Type } -> { result = "res": Value }
    GetElementPtr = "llvm.getelementptr"
        { base: Value, dynamic_indices: Values, raw_constant_indices: Ints, elem_type: Type }
        -> { result = "res": Value }
    Load = "llvm.load" { addr: Value, volatile: bool } -> { result = "res": Value }
    Store = "llvm.store" { value: Value, addr: Value, volatile: bool }
    Memcpy = "llvm.intr.memcpy" { dst: Value, src: Value, len: Value, is_volatile: Attr }

    Br = "llvm.br" { dest_operands: Values, dest: Block }
    CondBr = "llvm.cond_br" {
        condition: Value, true_dest_operands: Values, false_dest_operands: Values, true_dest: Block, false_dest: Block,
    }
    Return = "llvm.return" { arg: Option<Value> }
    Call = "llvm.call" { callee: Option<Name>, callee_operands: Values, op_bundle_sizes: Ints }
        -> { result: Option<Value> }

    Func = "llvm.func" {
        sym_name: Name, function_type: Type, linkage: Linkage, visibility: Visibility, convention = "CConv": Convention,
        comdat: Option<Attr>, passthrough: Option<List<Attr>>, personality: Option<Name>,
        memory_effects: Option<Attr>, body: Region,
    }
    Global = "llvm.mlir.global" {
        sym_name: Name, global_type: Type, linkage: Linkage, visibility: Visibility, constant: bool, addr_space: i64,
        alignment: Option<i64>, section: Option<Name>, value: Option<Attr>, initializer: Region,
    }

    LShr = "llvm.lshr" { lhs: Value, rhs: Value }
    Bitcast = "llvm.bitcast", IntToPtr = "llvm.inttoptr", ZExt = "llvm.zext" { arg: Value }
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
}

/// Stands for an operand among the constant indices of a `GetElementPtr`.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

enums! {
    IntPredicate = "llvm.IntPredicate" { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge }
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

instances! {
    Type Pointer = "llvm.ptr" { address_space: i64 }
    Type Void = "llvm.void" {}
    Attr PoisonAttr = "llvm.poison" {}
    Attr UndefAttr = "llvm.undef" {}
    Attr ZeroAttr = "llvm.zero" {}
    Attr LinkageAttr = "llvm.linkage" { linkage: Linkage }
    Attr AliasDomain = "llvm.alias_scope_domain" { id: Attr, description: Option<Name> }
    Attr AliasScope = "llvm.alias_scope" { id: Attr, domain: Attr, description: Option<Name> }
    Attr Subprogram = "llvm.di_subprogram" {}
}

attributes! {
    TARGET_TRIPLE: Name = "llvm.target_triple";
    DATA_LAYOUT: Name = "llvm.data_layout";
    /// What a function of another dialect will have as an `llvm.func`.
    LINKAGE: LinkageAttr = "llvm.linkage";
    /// On an `llvm.func`, this and the next are properties.
    TARGET_CPU: Attr = "target_cpu";
    TARGET_FEATURES: Attr = "target_features";
}
