func.func @scale(%data: memref<?xf32> {llvm.noalias}, %n: index) {
  %one = arith.constant 1 : index
  %half = arith.constant 0.5 : f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {
    %x = memref.load %data[%bx] : memref<?xf32>
    %y = arith.mulf %x, %half : f32
    memref.store %y, %data[%bx] : memref<?xf32>
    gpu.terminator
  }
  return
}
