// OpenACC's clauses, with and without device types, print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: memref<f32>, %arg1: !llvm.ptr, %arg2: !fir.box<!fir.array<?xf32>>, %arg3: i32, %arg4: i1) {
    %0 = acc.bounds extent(%arg3 : i32)
    %1 = acc.copyin varPtr(%arg0 : memref<f32>) bounds(%0) async -> memref<f32> {modifiers = #acc<data_clause_modifier always,readonly>}
    %2 = acc.create varPtr(%arg1 : !llvm.ptr) varType(f64) async(%arg3 : i32 [#acc.device_type<nvidia>]) -> !llvm.ptr
    %3 = acc.present var(%arg2 : !fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>> {name = "x"}
    %4 = acc.private varPtr(%arg0 : memref<f32>) recipe(@r) -> memref<f32>
    acc.parallel combined(loop) dataOperands(%1 : memref<f32>) async(%arg3 : i32) num_gangs({%arg3 : i32, %arg3 : i32} [#acc.device_type<nvidia>]) num_workers(%arg3 : i32) private(%4 : memref<f32>) wait([#acc.device_type<radeon>], {devnum: %arg3 : i32, %arg3 : i32}) {
      acc.loop combined(parallel) gang([#acc.device_type<host>], {num=%arg3 : i32, static=%arg3 : i32} [#acc.device_type<nvidia>]) worker vector(%arg3 : i32) tile({%arg3 : i32}) control(%arg5 : i32) = (%arg3 : i32) to (%arg3 : i32)  step (%arg3 : i32) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      %5 = acc.loop gang([#acc.device_type<host>]) {
        acc.yield %arg3 : i32
      }(i32) attributes {auto_ = [#acc.device_type<none>], unstructured}
      acc.yield
    }
    acc.copyout accPtr(%2 : !llvm.ptr) async to varPtr(%arg1 : !llvm.ptr) varType(f64)
    acc.delete accVar(%3 : !fir.box<!fir.array<?xf32>>) async(%arg3 : i32) {dataClause = #acc<data_clause acc_present>}
    acc.enter_data async(%arg3 : i32) wait(%arg3, %arg3 : i32, i32) dataOperands(%1 : memref<f32>)
    acc.wait(%arg3 : i32) async if(%arg4)
    acc.atomic.write if(%arg4) %arg1 = %arg3 : !llvm.ptr, i32
    return
  }
  acc.private.recipe @r : memref<f32> init {
  ^bb0(%arg0: memref<f32>):
    acc.yield %arg0 : memref<f32>
  }
  acc.routine @a func(@f) bind(@g, "h" [#acc.device_type<nvidia>]) gang(dim: 1 : i64) nohost
  acc.routine @b func(@f) vector ([#acc.device_type<nvidia>])
  acc.routine @c func(@f) seq  implicit
  func.func private @g() attributes {acc.declare = #acc.declare<dataClause =  acc_create>, acc.routine_info = #acc.routine_info<[@a, @b]>}
}

