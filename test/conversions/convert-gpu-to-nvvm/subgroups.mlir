// RUN: opt %s --convert-gpu-to-nvvm | FileCheck %s

gpu.module @kernels {
  // Only a shuffle whose validity is used asks for it.
  // CHECK-LABEL: llvm.func @modes
  // CHECK:         %[[IDLE:.*]] = llvm.sub %{{.*}}, %arg2
  // CHECK:         %[[MASK:.*]] = llvm.lshr %{{.*}}, %[[IDLE]]
  // CHECK:         nvvm.shfl.sync up %[[MASK]], %arg0, %arg1, %[[IDLE]] : f32 -> f32
  // CHECK:         nvvm.shfl.sync bfly {{.*}} {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  gpu.func @modes(%x: f32, %offset: i32, %width: i32) -> (f32, i1) {
    %up, %unused = gpu.shuffle up %x, %offset, %width : f32
    %other, %valid = gpu.shuffle xor %up, %offset, %width : f32
    gpu.return %other, %valid : f32, i1
  }

  // LLVM 22: builds invalid shuffles of the f16 and of the vector.
  // CHECK-LABEL:   llvm.func @widths
  // CHECK-COUNT-2:   nvvm.shfl.sync down {{.*}} : i32 -> i32
  // CHECK:           llvm.zext %{{.*}} : i16 to i32
  // CHECK:           nvvm.shfl.sync idx {{.*}} : i32 -> i32
  // CHECK-COUNT-2:   nvvm.shfl.sync bfly {{.*}} : f32 -> f32
  gpu.func @widths(%d: f64, %h: f16, %v: vector<2xf32>, %n: i32) -> (f64, f16, vector<2xf32>) {
    %0, %valid0 = gpu.shuffle down %d, %n, %n : f64
    %1, %valid1 = gpu.shuffle idx %h, %n, %n : f16
    %2, %valid2 = gpu.shuffle xor %v, %n, %n : vector<2xf32>
    gpu.return %0, %1, %2 : f64, f16, vector<2xf32>
  }

  // Two rounds of five shuffles, each for a partial and for a whole warp. The buffer goes before the private attribution.
  // CHECK:          llvm.mlir.global internal @__wg_block_0() {addr_space = 3 : i32} : !llvm.array<32 x i32>
  // CHECK-LABEL:    llvm.func @block
  // CHECK:            llvm.alloca %{{.*}} x i32
  // CHECK-COUNT-10:   llvm.intr.smax
  // CHECK:            nvvm.barrier0
  // CHECK-COUNT-10:   llvm.intr.smax
  // CHECK:            nvvm.barrier0
  // CHECK:            %[[TOTAL:.*]] = llvm.load %{{.*}} : !llvm.ptr<3> -> i32
  // CHECK:            llvm.store %[[TOTAL]], %{{.*}} : i32, !llvm.ptr{{$}}
  gpu.func @block(%x: i32) private(%own: memref<i32, #gpu.address_space<private>>) kernel {
    %most = gpu.all_reduce maxsi %x uniform {} : (i32) -> i32
    memref.store %most, %own[] : memref<i32, #gpu.address_space<private>>
    gpu.return
  }

  // CHECK-LABEL:    llvm.func @region
  // CHECK-COUNT-20:   llvm.xor
  gpu.func @region(%x: i32) -> i32 {
    %all = gpu.all_reduce %x uniform {
    ^bb0(%a: i32, %b: i32):
      %c = arith.xori %a, %b : i32
      gpu.yield %c : i32
    } : (i32) -> i32
    gpu.return %all : i32
  }
}
