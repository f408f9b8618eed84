module @outer attributes {demo.note, sym_visibility = "private"} {
  module {
  }
}

// -----
module {
  func.func @f(%arg0: i32) {
    %0 = builtin.unrealized_conversion_cast to i32
    %1 = builtin.unrealized_conversion_cast %arg0 : i32 to i32
    return
  }
}

