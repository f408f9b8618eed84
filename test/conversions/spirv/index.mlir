// RUN: opt %s --convert-index-to-spirv | FileCheck %s
// RUN: opt %s --convert-index-to-spirv=use-64bit-index | FileCheck %s --check-prefix=WIDE

// CHECK: spirv.Constant 32 : i32
// CHECK: spirv.SRem {{.*}} : i32
// CHECK: spirv.ULessThan
// CHECK: spirv.GL.SMax
// WIDE:  spirv.Constant 64 : i64
// WIDE:  spirv.UConvert {{.*}} : i32 to i64
func.func @ops(%a: index, %b: index, %n: i32) {
  %0 = index.sizeof
  %1 = index.rems %a, %b
  %2 = index.cmp ult(%a, %b)
  %3 = index.maxs %a, %b
  %4 = index.castu %n : i32 to index
  return
}
