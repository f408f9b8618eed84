# Puts other ops in place of the two that `convert-spirv-to-llvm` lacks.
s/spirv.GL.SAbs/math.absi/
s/%\([0-9]*\) = spirv.SNegate/%zero\1 = arith.constant 0 : i32 %\1 = arith.subi %zero\1,/
