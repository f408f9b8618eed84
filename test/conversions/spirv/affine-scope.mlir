// RUN: opt %s --convert-func-to-spirv --verify-diagnostics

// A `spirv.func` is no affine scope, so `lower-affine` must come first.
func.func @load() {
  %buffer = memref.alloca() : memref<4xf32>
  %cell = memref.alloca() : memref<index>
  %i = memref.load %cell[] : memref<index>
  // expected-error @below {{operand cannot be used as a dimension id}}
  %0 = affine.load %buffer[%i] : memref<4xf32>
  return
}
