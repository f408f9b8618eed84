// Each option expands the casts of its own type, through f32 where need be.
// RUN: opt %s --arith-expand | grep -E 'arith.(extf|truncf)' | FileCheck %s --check-prefixes=BF16,F4,F8
// RUN: opt %s --arith-expand=include-bf16 | grep -E 'arith.(extf|truncf)|func' | FileCheck %s --check-prefixes=NO-BF16,F4,F8
// RUN: opt %s --arith-expand=include-f4e2m1 | grep -E 'arith.(extf|truncf)|func' | FileCheck %s --check-prefixes=BF16,NO-F4,F8
// RUN: opt %s --arith-expand=include-f8e8m0 | grep -E 'arith.(extf|truncf)|func' | FileCheck %s --check-prefixes=BF16,F4,NO-F8

// BF16:         : bf16 to f32
// BF16-NEXT:    : f32 to bf16
// NO-BF16:      @bf16
// NO-BF16-NEXT: : bf16 to f64
func.func @bf16(%x: bf16) {
  %0 = arith.extf %x : bf16 to f32
  %1 = arith.negf %0 : f32
  %2 = arith.truncf %1 : f32 to bf16
  %3 = arith.extf %x : bf16 to f64
  return
}

// F4:         : f4E2M1FN to f16
// F4-NEXT:    : f4E2M1FN to f64
// F4-NEXT:    : f16 to f4E2M1FN
// NO-F4:      @f4
// NO-F4-NEXT: : f32 to f16
// NO-F4-NEXT: : f32 to f64
// NO-F4-NEXT: : f16 to f32
// NO-F4-NEXT: @f8
func.func @f4(%x: f4E2M1FN, %half: f16) {
  %0 = arith.extf %x : f4E2M1FN to f16
  %1 = arith.extf %x : f4E2M1FN to f64
  %2 = arith.truncf %half : f16 to f4E2M1FN
  return
}

// F8:         : f8E8M0FNU to f16
// F8-NEXT:    : f8E8M0FNU to f64
// NO-F8:      @f8
// NO-F8-NEXT: fastmath<nnan> : f32 to f16
// NO-F8-NEXT: fastmath<nnan> : f32 to f64
// NO-F8-NEXT: : f16 to f32
// NO-F8-NEXT: : f64 to f32
// NO-F8-NOT:  arith
func.func @f8(%x: f8E8M0FNU, %half: f16, %double: f64) {
  %0 = arith.extf %x fastmath<nnan> : f8E8M0FNU to f16
  %1 = arith.extf %x fastmath<nnan> : f8E8M0FNU to f64
  %2 = arith.truncf %half : f16 to f8E8M0FNU
  %3 = arith.truncf %double : f64 to f8E8M0FNU
  return
}
