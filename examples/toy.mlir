func.func @corner(%m: !toy.matrix<2 by 3 of f32>, %i: index) -> f32 {
  %x = toy.get checked %m[%i, %i] round up : !toy.matrix<2 by 3 of f32>
  %square = toy.mul %x, %x : f32
  %again = toy.mul %x, %x : f32
  %sum = toy.add %square, %again : f32
  toy.repeat 3 times {
    vector.print %sum : f32
  }
  return %sum : f32
}
