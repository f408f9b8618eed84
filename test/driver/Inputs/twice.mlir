func.func @twice(%a: i32) -> (i32, i32) {
  %first = arith.addi %a, %a : i32
  %second = arith.addi %a, %a : i32
  return %first, %second : i32, i32
}
func.func private @unused()
