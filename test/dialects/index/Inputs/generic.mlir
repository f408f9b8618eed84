"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "index.constant"() <{value = 1 : index}> : () -> index
    %1 = "index.bool.constant"() <{value = true}> : () -> i1
    %2 = "index.sizeof"() : () -> index
    %3 = "index.add"(%arg0, %arg1) : (index, index) -> index
    %4 = "index.mul"(%arg0, %arg1) : (index, index) -> index
    %5 = "index.and"(%arg0, %arg1) : (index, index) -> index
    %6 = "index.or"(%arg0, %arg1) : (index, index) -> index
    %7 = "index.xor"(%arg0, %arg1) : (index, index) -> index
    %8 = "index.maxs"(%arg0, %arg1) : (index, index) -> index
    %9 = "index.maxu"(%arg0, %arg1) : (index, index) -> index
    %10 = "index.mins"(%arg0, %arg1) : (index, index) -> index
    %11 = "index.minu"(%arg0, %arg1) : (index, index) -> index
    %12 = "index.sub"(%arg0, %arg1) : (index, index) -> index
    %13 = "index.divs"(%arg0, %arg1) : (index, index) -> index
    %14 = "index.divu"(%arg0, %arg1) : (index, index) -> index
    %15 = "index.ceildivs"(%arg0, %arg1) : (index, index) -> index
    %16 = "index.ceildivu"(%arg0, %arg1) : (index, index) -> index
    %17 = "index.floordivs"(%arg0, %arg1) : (index, index) -> index
    %18 = "index.rems"(%arg0, %arg1) : (index, index) -> index
    %19 = "index.remu"(%arg0, %arg1) : (index, index) -> index
    %20 = "index.shl"(%arg0, %arg1) : (index, index) -> index
    %21 = "index.shrs"(%arg0, %arg1) : (index, index) -> index
    %22 = "index.shru"(%arg0, %arg1) : (index, index) -> index
    %23 = "index.cmp"(%arg0, %arg1) <{pred = #index<cmp_predicate eq>}> : (index, index) -> i1
    %24 = "index.casts"(%arg0) : (index) -> i32
    %25 = "index.castu"(%arg0) : (index) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "cmp_predicate", sym_visibility = "private"}> ({
  }) {cases = [#index<cmp_predicate eq>, #index<cmp_predicate ne>, #index<cmp_predicate slt>, #index<cmp_predicate sle>, #index<cmp_predicate sgt>, #index<cmp_predicate sge>, #index<cmp_predicate ult>, #index<cmp_predicate ule>, #index<cmp_predicate ugt>, #index<cmp_predicate uge>]} : () -> ()
}) : () -> ()

