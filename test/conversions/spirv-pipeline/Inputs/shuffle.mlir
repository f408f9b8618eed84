func.func @swap(%data: memref<8xi32>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %own = memref.load %data[%tx] : memref<8xi32>
    %other, %valid = gpu.shuffle xor %own, %one, %two : i32
    memref.store %other, %data[%tx] : memref<8xi32>
    gpu.terminator
  }
  return
}
