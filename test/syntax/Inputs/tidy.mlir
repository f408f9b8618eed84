// A header.

// About the function.
func.func @abs(%x: i32) -> i32 { // trails the brace
  %zero = arith.constant 0 : i32 // trails an op

  // Before a multi-line op.
  %negative = arith.cmpi slt, %x, %zero : i32
  cf.cond_br %negative, ^flip, ^done(%x : i32)
// Before a label.
^flip:
  %7 = arith.subi %zero, %x : i32
  cf.br ^done(%7 : i32)
^done(%result: i32): // trails a label
  return %result : i32
  // Ends the region.
}
// Ends the file.
