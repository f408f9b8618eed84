// RUN: opt %s --verify-roundtrip | FileCheck %s

// CHECK:      cf.assert %arg1, "must hold"
// CHECK-NEXT: cf.cond_br %arg1 weights([3, 1]), ^bb1(%arg0 : i8), ^bb2
// CHECK-NEXT: ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb2
// CHECK:      cf.switch %arg0 : i8, [
// CHECK-NEXT:   default: ^bb2,
// CHECK-NEXT:   4: ^bb1(%arg0 : i8),
// CHECK-NEXT:   255: ^bb2
// CHECK-NEXT: ]
func.func @branches(%x: i8, %c: i1) {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([3, 1]), ^done(%x : i8), ^again
^done(%y: i8):
  return
^again:
  cf.switch %x : i8, [default: ^again, 4: ^done(%x : i8), -1: ^again]
}
