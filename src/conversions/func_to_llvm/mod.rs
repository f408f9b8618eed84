//! `convert-func-to-llvm` and `llvm-request-c-wrappers`.

mod c_interface;
mod calls;
mod functions;

pub use self::calls::exit;
use super::llvm_target::{INDEX_BITWIDTH, Llvm, ToLlvm, index_width};
use crate::dialects::func::ops::{AnyCall, Constant, Func, Return};
use crate::dialects::gpu::ops::CONTAINER_MODULE;
use crate::dialects::llvm::ops::{self as llvm, DATA_LAYOUT, EMIT_C_INTERFACE};
use crate::dialects::llvm::types::pointer;
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-func-to-llvm",
        title: "ConvertFuncToLLVMPass",
        summary: "Lower func to llvm",
        anchor: Some("builtin.module"),
        options: &[
            INDEX_BITWIDTH,
            PassOption {
                name: "use-bare-ptr-memref-call-conv",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Pass each memref as one pointer",
            },
        ],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let (width, bare_pointers) = (index_width(options)?, options.flag("use-bare-ptr-memref-call-conv"));
        Ok(Box::new(move |rw, root, context| {
            let mut target = Llvm::new(rw.op(root), width);
            (target.bare_pointers, target.data_layout) = (bare_pointers, DATA_LAYOUT.of(rw.op(root)));
            target.gpu.comes_later = CONTAINER_MODULE.of(rw.op(root)) == Some(true);
            target.lower(rw, root, context, &[&LOWERINGS])
        }))
    },
};

pub static REQUEST_C_WRAPPERS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "llvm-request-c-wrappers",
        title: "LLVMRequestCWrappersPass",
        summary: "Mark each function for a version that takes its memrefs as C does",
        anchor: Some("func.func"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, function, _| {
            rw.set(function, EMIT_C_INTERFACE, true);
            Ok(())
        }))
    },
};

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(Func, functions::function),
        lowering!(Return, |cx, op| exit(cx, op.id)),
        lowering!(AnyCall, calls::call),
        lowering!(Constant, address),
    ],
    entries: None,
};

fn address(cx: &mut ToLlvm, op: Constant) -> Option<()> {
    let new = llvm::AddressOf::new().with_attrs(cx.op(op.id).discardable().to_vec());
    cx.replace_with(op.id, new.global_name(op.value).typed(pointer()))
}
