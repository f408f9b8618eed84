// HLFIR's variables, expressions and ordered assignments print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: !fir.ref<!fir.array<4x!fir.type<t{c:!fir.array<2xcomplex<f32>>}>>>, %arg1: !fir.boxchar<1>, %arg2: !hlfir.expr<?x!fir.logical<4>>, %arg3: !hlfir.expr<?x!fir.type<u>?>, %arg4: !fir.ref<f32>, %arg5: index) {
    %0 = fir.shape %arg5 : (index) -> !fir.shape<1>
    %1:2 = hlfir.declare %arg4 {uniq_name = "r"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %2 = hlfir.designate %arg0{"c"} <%0> (%arg5) imag shape %0 : (!fir.ref<!fir.array<4x!fir.type<t{c:!fir.array<2xcomplex<f32>>}>>>, !fir.shape<1>, index, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    %3 = hlfir.designate %2 (%arg5:%arg5:%arg5)  shape %0 : (!fir.box<!fir.array<4xf32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %4 = hlfir.designate %arg1  substr %arg5, %arg5  typeparams %arg5 : (!fir.boxchar<1>, index, index, index) -> !fir.boxchar<1>
    %5 = hlfir.sum %3 mask %arg2 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?x!fir.logical<4>>) -> f32
    %6 = hlfir.elemental %0 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg6: index):
      hlfir.yield_element %5 : f32
    }
    %7 = hlfir.cmpchar slt %arg1 %4 : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
    hlfir.forall lb {
      hlfir.yield %arg5 : index 
    } ub {
      hlfir.yield %arg5 : index 
    }  (%arg6: index) {
      hlfir.where {
        hlfir.yield %arg2 : !hlfir.expr<?x!fir.logical<4>> 
      } do {
        hlfir.region_assign {
          hlfir.yield %6 : !hlfir.expr<?xf32> cleanup {
            hlfir.destroy %6 : !hlfir.expr<?xf32>
          }
        } to {
          hlfir.elemental_addr %0 : !fir.shape<1> {
          ^bb0(%arg7: index):
            hlfir.yield %arg4 : !fir.ref<f32> 
          } 
        }
        hlfir.elsewhere do {
          hlfir.region_assign {
            hlfir.yield %5 : f32 
          } to {
            hlfir.yield %arg4 : !fir.ref<f32> 
          } user_defined_assign  (%arg7: f32) to (%arg8: !fir.ref<f32>) {
            fir.store %arg7 to %arg8 : !fir.ref<f32>
          }
        }
      }
    }
    return
  }
}

