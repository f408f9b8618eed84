#row_major = affine_map<(i, j) -> (i * 64 + j)>
!tile = memref<16x16xf32, #gpu.address_space<workgroup>>
#spare = {
  kinds = ["a", "b"],
  set = affine_set<(i) : (i >= 0, i == 4)>
}
#blocked = #ttg.blocked<{order  =  [0]}>
func.func @read(%t: !tile, %i: index loc("k.py":1:10), %j: index) -> f32 {
  %at = affine.apply #row_major(%i, %j)
  %next = affine.apply affine_map<(d0) -> (1 + d0)>(%j) {z = 1, a = 2}
  %mask = arith.constant 0xFF00 : i32
  %count = arith.constant 65280 : i32
  %pi = arith.constant 3.14159265358979 : f32 loc("pi"("k.py":5:2))
  %rows = arith.constant dense<[[ 1,  2],
                              [30, 40]]> : tensor<2x2xi8>
  %v = memref.load %t[%at, // the row
        %next] : !tile
  scf.for %k = %i to %j step %j {
    scf.yield
  }
  func.return %v : f32
}
tt.func @double(%a: tensor<4xf32, #blocked>) {
  %b = arith.addf %a, %a : tensor<4xf32, #blocked>
  tt.return %b : tensor<4xf32, #blocked>
}
