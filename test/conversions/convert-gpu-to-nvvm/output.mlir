// RUN: opt %s --convert-gpu-to-nvvm | FileCheck %s

// A format is defined once, and floats are passed as doubles.
// CHECK:      llvm.mlir.global internal constant @printfFormat_0("%d %f\0A\00")
// CHECK-NEXT: llvm.func @vprintf
// CHECK:        %[[DOUBLE:.*]] = llvm.fpext %arg1 : f32 to f64
// CHECK:        %[[BUFFER:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i32, f64)>
// CHECK:        llvm.store %[[DOUBLE]]
// CHECK:        llvm.call @vprintf(%{{.*}}, %[[BUFFER]])
// CHECK:        llvm.mlir.addressof @printfFormat_0
gpu.module @printing {
  gpu.func @twice(%i: i32, %x: f32) {
    gpu.printf "%d %f\n", %i, %x : i32, f32
    gpu.printf "%d %f\n", %i, %x : i32, f32
    gpu.return
  }
}

// An assertion names the function, file and line of its location.
// CHECK:      @assert_func_0("divide\00")
// CHECK-NEXT: @assert_file_0("a.py\00")
// CHECK-NEXT: @assert_message_0("by zero\00")
// CHECK-NEXT: llvm.func @__assertfail({{.*}}) attributes {passthrough = ["noreturn"]}
// CHECK:        llvm.cond_br %arg0, ^bb2, ^bb1
// CHECK:        llvm.mlir.constant(12 : i32)
// CHECK:        llvm.call @__assertfail
// CHECK-NEXT:   llvm.br ^bb2
gpu.module @asserting {
  gpu.func @check(%holds: i1) {
    cf.assert %holds, "by zero" loc(callsite("divide"("a.py":12:3) at "b.py":1:1))
    gpu.return
  }
}
