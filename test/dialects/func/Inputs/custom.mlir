module {
  func.func private @callee(i32 {demo.in}) -> (f32 {demo.out}) attributes {no_inline}
  func.func @f(%arg0: i32) {
    %0 = call @callee(%arg0) {no_inline} : (i32) -> f32
    %f = constant @callee : (i32) -> f32
    %1 = call_indirect %f(%arg0) : (i32) -> f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: (i32) -> f32, %arg1: i32) {
    %0 = call_indirect %arg0(%arg1) : (i32) -> f32
    %1 = call_indirect %arg0(%arg1) {arg_attrs = [{demo.note}], res_attrs = [{demo.note}]} : (i32) -> f32
    return
  }
}

