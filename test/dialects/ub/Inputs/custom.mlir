module {
  func.func @f() {
    ub.unreachable
  }
}

// -----
module {
  func.func @f() {
    %0 = ub.poison : i32
    %1 = ub.poison : f32
    return
  }
}

