func.func @native(%a: i32, %p: !llvm.ptr, %i: index, %true: i1) {
  %0 = llvm.add %a, %a overflow<nuw> : i32
  %1 = llvm.getelementptr inbounds %p[%a] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  %2 = affine.linearize_index disjoint [%i, %i] by (2, 3) : index
  "other.op"() <{kept = 1}> {beside} : () -> ()
  // Few of its groups have operands, so their sizes are stored by position.
  acc.parallel if(%true) { acc.yield }
  return
}
