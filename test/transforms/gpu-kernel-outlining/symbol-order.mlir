// RUN: opt %s --gpu-kernel-outlining | FileCheck %s

// Symbols are copied in LLVM's order: all of a region first, then the regions inside it, last first.
// CHECK:      gpu.return
// CHECK:      func.func private @after()
// CHECK-NEXT: func.func private @else()
// CHECK-NEXT: func.func private @then()
func.func private @then()
func.func private @else()
func.func private @after()
func.func @f(%n: index, %c: i1) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    scf.if %c {
      func.call @then() : () -> ()
    } else {
      func.call @else() : () -> ()
    }
    func.call @after() : () -> ()
    gpu.terminator
  }
  return
}
