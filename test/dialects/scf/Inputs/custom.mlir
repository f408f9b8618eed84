module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f32, %arg7: i1, %arg8: f32, %arg9: tensor<4xf32>) {
    scf.for %arg10 = %arg0 to %arg1 step %arg2 {
    }
    %0 = scf.for unsigned %arg10 = %arg3 to %arg4 step %arg5 iter_args(%arg11 = %arg6) -> (f32)  : i32 {
      scf.yield %arg11 : f32
    }
    scf.if %arg7 {
    }
    %1 = scf.if %arg7 -> (f32) {
      scf.yield %arg6 : f32
    } else {
      scf.yield %arg8 : f32
    }
    %2 = scf.while (%arg10 = %arg6) : (f32) -> i32 {
      scf.condition(%arg7) %arg3 : i32
    } do {
    ^bb0(%arg10: i32):
      scf.yield %arg8 : f32
    }
    %3 = scf.execute_region -> f32 no_inline {
      scf.yield %arg6 : f32
    }
    %4 = scf.index_switch %arg0 -> f32 
    case 3 {
      scf.yield %arg6 : f32
    }
    default {
      scf.yield %arg8 : f32
    }
    %5 = scf.parallel (%arg10) = (%arg0) to (%arg1) step (%arg2) init (%arg6) -> f32 {
      scf.reduce(%arg8 : f32) {
      ^bb0(%arg11: f32, %arg12: f32):
        scf.reduce.return %arg12 : f32
      }
    }
    scf.forall (%arg10) in (%arg0) {
    }
    %6 = scf.forall (%arg10, %arg11) = (%arg0, 1) to (8, %arg1) step (%arg2, 2) shared_outs(%arg12 = %arg9) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
      }
    } {mapping = [#gpu.block<y>, #gpu.block<x>]}
    return
  }
}

