// RUN: opt %s --symbol-dce | FileCheck %s

// What a public symbol reaches stays; a cycle of private ones goes.
// CHECK-LABEL: module @reach {
// CHECK-NEXT:    func.func @entry() attributes {demo.hooks = [{exit = @by_attribute}]} {
// CHECK-NEXT:      call @by_call() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    func.func private @by_call()
// CHECK-NEXT:    func.func private @by_attribute()
// CHECK-NEXT:  }
module @reach {
  func.func @entry() attributes {demo.hooks = [{exit = @by_attribute}]} {
    call @by_call() : () -> ()
    return
  }
  func.func private @by_call()
  func.func private @by_attribute()
  func.func private @cycle() {
    call @cycle() : () -> ()
    return
  }
}

// A nested reference keeps each table on its way, and nothing else in them.
// CHECK-LABEL: module @paths {
// CHECK-NEXT:    func.func @entry() attributes {demo.target = @inner::@kept} {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    module @inner attributes {sym_visibility = "private"} {
// CHECK-NEXT:      func.func nested @kept()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
module @paths {
  func.func @entry() attributes {demo.target = @inner::@kept} {
    return
  }
  module @inner attributes {sym_visibility = "private"} {
    func.func nested @kept()
    func.func nested @dropped()
  }
  module @unused attributes {sym_visibility = "private"} {
  }
}
