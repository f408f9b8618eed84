// RUN: opt %s --convert-gpu-to-nvvm | FileCheck %s
// RUN: opt %s --convert-gpu-to-nvvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW
// NARROW-NOT: llvm.sext

// Each coordinate has its register.
// CHECK-LABEL: llvm.func @registers
gpu.module @all {
  gpu.func @registers() {
    // CHECK: nvvm.read.ptx.sreg.tid.x : i32
    %thread_id_x = gpu.thread_id x
    // CHECK: nvvm.read.ptx.sreg.tid.y : i32
    %thread_id_y = gpu.thread_id y
    // CHECK: nvvm.read.ptx.sreg.tid.z : i32
    %thread_id_z = gpu.thread_id z
    // CHECK: nvvm.read.ptx.sreg.ntid.x : i32
    %block_dim_x = gpu.block_dim x
    // CHECK: nvvm.read.ptx.sreg.ntid.y : i32
    %block_dim_y = gpu.block_dim y
    // CHECK: nvvm.read.ptx.sreg.ntid.z : i32
    %block_dim_z = gpu.block_dim z
    // CHECK: nvvm.read.ptx.sreg.ctaid.x : i32
    %block_id_x = gpu.block_id x
    // CHECK: nvvm.read.ptx.sreg.ctaid.y : i32
    %block_id_y = gpu.block_id y
    // CHECK: nvvm.read.ptx.sreg.ctaid.z : i32
    %block_id_z = gpu.block_id z
    // CHECK: nvvm.read.ptx.sreg.nctaid.x : i32
    %grid_dim_x = gpu.grid_dim x
    // CHECK: nvvm.read.ptx.sreg.nctaid.y : i32
    %grid_dim_y = gpu.grid_dim y
    // CHECK: nvvm.read.ptx.sreg.nctaid.z : i32
    %grid_dim_z = gpu.grid_dim z
    // CHECK: nvvm.read.ptx.sreg.clusterid.x : i32
    %cluster_id_x = gpu.cluster_id x
    // CHECK: nvvm.read.ptx.sreg.clusterid.y : i32
    %cluster_id_y = gpu.cluster_id y
    // CHECK: nvvm.read.ptx.sreg.clusterid.z : i32
    %cluster_id_z = gpu.cluster_id z
    // CHECK: nvvm.read.ptx.sreg.nclusterid.x : i32
    %cluster_dim_x = gpu.cluster_dim x
    // CHECK: nvvm.read.ptx.sreg.nclusterid.y : i32
    %cluster_dim_y = gpu.cluster_dim y
    // CHECK: nvvm.read.ptx.sreg.nclusterid.z : i32
    %cluster_dim_z = gpu.cluster_dim z
    // CHECK: nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    %cluster_block_id_x = gpu.cluster_block_id x
    // CHECK: nvvm.read.ptx.sreg.cluster.ctaid.y : i32
    %cluster_block_id_y = gpu.cluster_block_id y
    // CHECK: nvvm.read.ptx.sreg.cluster.ctaid.z : i32
    %cluster_block_id_z = gpu.cluster_block_id z
    // CHECK: nvvm.read.ptx.sreg.cluster.nctaid.x : i32
    %cluster_dim_blocks_x = gpu.cluster_dim_blocks x
    // CHECK: nvvm.read.ptx.sreg.cluster.nctaid.y : i32
    %cluster_dim_blocks_y = gpu.cluster_dim_blocks y
    // CHECK: nvvm.read.ptx.sreg.cluster.nctaid.z : i32
    %cluster_dim_blocks_z = gpu.cluster_dim_blocks z
    gpu.printf "", %thread_id_x, %thread_id_y, %thread_id_z : index, index, index
    gpu.printf "", %block_dim_x, %block_dim_y, %block_dim_z : index, index, index
    gpu.printf "", %block_id_x, %block_id_y, %block_id_z : index, index, index
    gpu.printf "", %grid_dim_x, %grid_dim_y, %grid_dim_z : index, index, index
    gpu.printf "", %cluster_id_x, %cluster_id_y, %cluster_id_z : index, index, index
    gpu.printf "", %cluster_dim_x, %cluster_dim_y, %cluster_dim_z : index, index, index
    gpu.printf "", %cluster_block_id_x, %cluster_block_id_y, %cluster_block_id_z : index, index, index
    gpu.printf "", %cluster_dim_blocks_x, %cluster_dim_blocks_y, %cluster_dim_blocks_z : index, index, index
    gpu.return
  }
}

// A range comes from the op's own bound, or else from the kernel's sizes.
// CHECK-LABEL: llvm.func @ranges
// CHECK-SAME:    gpu.known_block_size = array<i32: 8, 4, 2>
// CHECK-SAME:    nvvm.kernel, nvvm.maxntid = array<i32: 8, 4, 2>
// CHECK:         tid.y range <i32, 0, 4>
// CHECK:         ntid.x range <i32, 1, 9>
// CHECK:         ctaid.x range <i32, 0, 3>
// CHECK:         laneid range <i32, 0, 32>
// CHECK:         ctaid.z range <i32, 0, 5>
// CHECK:         ntid.z range <i32, 1, 3>
// CHECK:         %[[START:.*]] = llvm.mul
// CHECK:         tid.z range <i32, 0, 2>
// CHECK:         llvm.add %{{.*}}, %[[START]]
// CHECK:         nvvm.barrier0
gpu.module @known {
  gpu.func @ranges() kernel attributes {known_block_size = array<i32: 8, 4, 2>, known_grid_size = array<i32: 7, 6, 5>} {
    %thread = gpu.thread_id y
    %size = gpu.block_dim x
    %block = gpu.block_id x upper_bound 3
    %lane = gpu.lane_id
    %global = gpu.global_id z
    gpu.barrier
    gpu.printf "", %thread, %size, %block, %lane, %global : index, index, index, index, index
    gpu.return
  }
}

// LLVM 22: takes the low 32 bits of the bound, and so says that the id is 0.
// CHECK-LABEL: llvm.func @huge
// CHECK:         ctaid.x : i32
gpu.module @beyond {
  gpu.func @huge() -> index {
    %block = gpu.block_id x upper_bound 4294967297
    gpu.return %block : index
  }
}
