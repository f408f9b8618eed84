module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: i32) {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    cf.cond_br %arg1 weights([3, 1]), ^bb1(%arg2 : i32), ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg1, ^bb3, ^bb1(%arg0 : i32)
  ^bb3:  // pred: ^bb2
    cf.switch %arg0 : i32, [
      default: ^bb4,
      1: ^bb1(%arg2 : i32),
      7: ^bb2
    ]
  ^bb4:  // pred: ^bb3
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1) {
    cf.assert %arg0, "msg"
    return
  }
}

