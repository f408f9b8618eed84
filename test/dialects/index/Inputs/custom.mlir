module {
  func.func @f(%arg0: index, %arg1: index) {
    %idx1 = index.constant 1
    %true = index.bool.constant true
    %0 = index.sizeof
    %1 = index.add %arg0, %arg1
    %2 = index.mul %arg0, %arg1
    %3 = index.and %arg0, %arg1
    %4 = index.or %arg0, %arg1
    %5 = index.xor %arg0, %arg1
    %6 = index.maxs %arg0, %arg1
    %7 = index.maxu %arg0, %arg1
    %8 = index.mins %arg0, %arg1
    %9 = index.minu %arg0, %arg1
    %10 = index.sub %arg0, %arg1
    %11 = index.divs %arg0, %arg1
    %12 = index.divu %arg0, %arg1
    %13 = index.ceildivs %arg0, %arg1
    %14 = index.ceildivu %arg0, %arg1
    %15 = index.floordivs %arg0, %arg1
    %16 = index.rems %arg0, %arg1
    %17 = index.remu %arg0, %arg1
    %18 = index.shl %arg0, %arg1
    %19 = index.shrs %arg0, %arg1
    %20 = index.shru %arg0, %arg1
    %21 = index.cmp eq(%arg0, %arg1)
    %22 = index.casts %arg0 : index to i32
    %23 = index.castu %arg0 : index to i32
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @cmp_predicate() attributes {cases = [#index<cmp_predicate eq>, #index<cmp_predicate ne>, #index<cmp_predicate slt>, #index<cmp_predicate sle>, #index<cmp_predicate sgt>, #index<cmp_predicate sge>, #index<cmp_predicate ult>, #index<cmp_predicate ule>, #index<cmp_predicate ugt>, #index<cmp_predicate uge>]}
}

