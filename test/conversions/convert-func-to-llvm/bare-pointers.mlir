// RUN: opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv | FileCheck %s
// RUN: opt %s --convert-func-to-llvm | FileCheck %s --check-prefix=MARKED

// CHECK-LABEL: llvm.func @static(%arg0: !llvm.ptr<1> {llvm.noalias}) -> !llvm.ptr<1>
// CHECK:         llvm.insertvalue %arg0, %{{.+}}[0]
// CHECK-NEXT:    llvm.insertvalue %arg0, %{{.+}}[1]
// CHECK:         llvm.mlir.constant(6 : index)
// CHECK:         %[[ALIGNED:.+]] = llvm.extractvalue %{{.+}}[1]
// CHECK-NEXT:    llvm.call @marked(%[[ALIGNED]]) : (!llvm.ptr<1>) -> ()
// MARKED:      llvm.func @static(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: i64
// MARKED:        llvm.call @marked(%{{[0-9]+}}) :
func.func @static(%m: memref<6xf32, 1> {llvm.noalias}) -> memref<6xf32, 1> {
  call @marked(%m) : (memref<6xf32, 1>) -> ()
  return %m : memref<6xf32, 1>
}

// MARKED: llvm.func @marked(!llvm.ptr<1>) attributes
func.func private @marked(memref<6xf32, 1>) attributes {llvm.bareptr}

// CHECK: func.func private @dynamic_stays(
func.func private @dynamic_stays(memref<?xf32>)
