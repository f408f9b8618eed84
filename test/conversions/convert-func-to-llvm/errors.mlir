// RUN: opt %s --convert-func-to-llvm --split-input-file --verify-diagnostics

// expected-error @+1 {{C interface for variadic functions is not supported yet}}
func.func private @variadic(i32) attributes {func.varargs = true, llvm.emit_c_interface}

// -----

// expected-error @+1 {{Contains llvm.linkage attribute not of type LLVM::LinkageAttr}}
func.func private @linkage() attributes {llvm.linkage = 3}

// -----

// expected-error @+1 {{Contains llvm.readnone attribute not of type UnitAttr}}
func.func private @readnone() attributes {llvm.readnone = 3}

// -----

// expected-error @unknown {{conversion of memref memory space "far" to integer address space failed}}
func.func private @space(memref<f32, "far">)

// -----

// expected-error @unknown {{conversion to strided form failed}}
func.func private @layout(memref<8xf32, affine_map<(i) -> (i floordiv 2)>>)
