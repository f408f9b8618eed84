// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @below {{invalid function argument type: '!llvm.void'}}
func.func private @f(!llvm.func<void (void)>)

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  "llvm.sext"(%0) : (vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  "llvm.sext"(%0) : (i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<8xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  "llvm.sext"(%0) : (vector<8xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected op to return a single LLVM pointer type}}
  "llvm.load"(%0) <{dereferenceable = #llvm.dereferenceable<bytes = 4>}> : (!llvm.ptr) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op can only cast pointers from and to pointers}}
  "llvm.bitcast"(%0) : (!llvm.ptr) -> i32
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointer to vector of pointers}}
  llvm.bitcast %p : !llvm.ptr to vector<2x!llvm.ptr>
  return
}

// -----

func.func @f(%ps: vector<2x!llvm.ptr>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast vector of pointers to pointer}}
  llvm.bitcast %ps : vector<2x!llvm.ptr> to !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr<1>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  "llvm.bitcast"(%0) : (!llvm.ptr<1>) -> !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type}}
  "llvm.mlir.constant"() <{value = 1}> : () -> f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type of width 64}}
  "llvm.mlir.constant"() <{value = 5.0e-01}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.zero' op target extension type does not support zero-initializer}}
  "llvm.mlir.zero"() : () -> !llvm.target<"demo">
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
  "llvm.dso_local_equivalent"() <{function_name = @function_name}> : () -> !llvm.ptr
  return
}

// -----

llvm.func @target() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  llvm.blockaddress <function = @target, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>) {
  // expected-error @below {{'llvm.extractvalue' op position out of bounds: 4}}
  "llvm.extractvalue"(%0) <{position = array<i64: 4>}> : (!llvm.struct<(i32, i1)>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>) {
  // expected-error @below {{'llvm.extractvalue' op expected LLVM IR structure/array type, got: 'i1'}}
  "llvm.extractvalue"(%0) <{position = array<i64: 1, 0>}> : (!llvm.struct<(i32, i1)>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>) {
  // expected-error @below {{'llvm.extractvalue' op position out of bounds: -9223372036854775808}}
  "llvm.extractvalue"(%0) <{position = array<i64: -9223372036854775808>}> : (!llvm.struct<(i32, i1)>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>) {
  // expected-error @below {{'llvm.extractvalue' op Type mismatch: extracting from '!llvm.struct<(i32, i1)>' should produce '!llvm.struct<(i32, i1)>' but this op returns 'i32'}}
  "llvm.extractvalue"(%0) <{position = array<i64>}> : (!llvm.struct<(i32, i1)>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>, %1: i32) {
  // expected-error @below {{'llvm.insertvalue' op position out of bounds: 4}}
  "llvm.insertvalue"(%0, %1) <{position = array<i64: 4>}> : (!llvm.struct<(i32, i1)>, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>, %1: i32) {
  // expected-error @below {{'llvm.insertvalue' op expected LLVM IR structure/array type, got: 'i1'}}
  "llvm.insertvalue"(%0, %1) <{position = array<i64: 1, 0>}> : (!llvm.struct<(i32, i1)>, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>, %1: i32) {
  // expected-error @below {{'llvm.insertvalue' op Type mismatch: cannot insert 'i32' into '!llvm.struct<(i32, i1)>'}}
  "llvm.insertvalue"(%0, %1) <{position = array<i64>}> : (!llvm.struct<(i32, i1)>, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(i32, i1)>, %1: i32) {
  // expected-error @below {{'llvm.insertvalue' op position out of bounds: -9223372036854775808}}
  "llvm.insertvalue"(%0, %1) <{position = array<i64: -9223372036854775808>}> : (!llvm.struct<(i32, i1)>, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%sv: vector<[4]xi32>) {
  // expected-error @below {{'llvm.shufflevector' op expected a splat operation for scalable vectors}}
  llvm.shufflevector %sv, %sv [0, 1, 0, 0] : vector<[4]xi32>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  "llvm.alloca"(%0) <{elem_type = !llvm.target<"demo">}> : (i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op type 'f32' cannot be indexed (index #1)}}
  "llvm.getelementptr"(%0) <{rawConstantIndices = array<i32: 1, 0>, elem_type = f32}> : (!llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.}}
  "llvm.getelementptr"(%0) <{rawConstantIndices = array<i32: 1>, elem_type = f32, noWrapFlags = 1 : i32}> : (!llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i1) {
  // expected-error @below {{'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'}}
  "llvm.getelementptr"(%0, %1) <{rawConstantIndices = array<i32>, elem_type = f32}> : (!llvm.ptr, i1) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected alignment for atomic access}}
  "llvm.load"(%0) <{ordering = 1 : i64}> : (!llvm.ptr) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected syncscope to be null for non-atomic access}}
  "llvm.load"(%0) <{syncscope = "syncscope"}> : (!llvm.ptr) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'vector<[4]xi32>' for atomic access}}
  "llvm.load"(%0) <{ordering = 1 : i64}> : (!llvm.ptr) -> vector<[4]xi32>
  return
}

// -----

func.func @f(%0: i32, %1: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op expected alignment for atomic access}}
  "llvm.store"(%0, %1) <{ordering = 2 : i64}> : (i32, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported ordering 'acquire'}}
  "llvm.store"(%0, %1) <{volatile_, ordering = 4 : i64}> : (i32, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op expected syncscope to be null for non-atomic access}}
  "llvm.store"(%0, %1) <{syncscope = "syncscope"}> : (i32, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi1>, %1: !llvm.ptr<1>) {
  // expected-error @below {{'llvm.store' op unsupported type 'vector<4xi1>' for atomic access}}
  "llvm.store"(%0, %1) <{ordering = 2 : i64}> : (vector<4xi1>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: f32) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  "llvm.atomicrmw"(%0, %1) <{bin_op = 1 : i64, ordering = 0 : i64}> : (!llvm.ptr, f32) -> f32
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i1) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  "llvm.atomicrmw"(%0, %1) <{bin_op = 0 : i64, ordering = 1 : i64}> : (!llvm.ptr, i1) -> i1
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{'llvm.atomicrmw' op expected at least 'monotonic' ordering}}
  "llvm.atomicrmw"(%0, %1) <{bin_op = 0 : i64, ordering = 0 : i64}> : (!llvm.ptr, i32) -> i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %odd: i3) {
  // expected-error @below {{'llvm.cmpxchg' op unexpected LLVM IR type}}
  llvm.cmpxchg %p, %odd, %odd acquire monotonic : !llvm.ptr, i3
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32, %2: i32) {
  // expected-error @below {{'llvm.cmpxchg' op ordering must be at least 'monotonic'}}
  "llvm.cmpxchg"(%0, %1, %2) <{success_ordering = 0 : i64, failure_ordering = 0 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32, %2: i32) {
  // expected-error @below {{'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'}}
  "llvm.cmpxchg"(%0, %1, %2) <{success_ordering = 2 : i64, failure_ordering = 5 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings}}
  "llvm.fence"() <{ordering = 0 : i64}> : () -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.cond_br %c weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expects case value type to match condition value type}}
  "llvm.switch"(%i)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

func.func @f() {
  // expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
  "llvm.landingpad"() : () -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{clause #0 is not a known constant - null, addressof, bitcast}}
  "llvm.landingpad"(%0) : (i32) -> i32
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{expected 2 operand bundle tags, but actually got 0}}
  "llvm.intr.assume"(%0) <{op_bundle_sizes = array<i32: 0, 0>}> : (i1) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{operand bundle tag must be a StringAttr}}
  "llvm.intr.assume"(%0) <{op_bundle_sizes = array<i32>, op_bundle_tags = [1]}> : (i1) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'llvm.intr.assume' op op_bundle_operands count (0) does not match with the total size (1) specified in attribute 'op_bundle_sizes'}}
  "llvm.intr.assume"(%0) <{op_bundle_sizes = array<i32: 1>}> : (i1) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to be a variadic function type}}
  llvm.call %p(%i) vararg(!llvm.func<void (i32)>) : !llvm.ptr, (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.call' op must have either a `callee` attribute or at least an operand}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'llvm.call' op indirect call expects a pointer as callee: 'i32'}}
  "llvm.call"(%0) <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.call' op 'callee' does not reference a symbol in the current scope}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, callee = @callee, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke %p() to ^end unwind ^end : !llvm.ptr, () -> ()
^end:
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'}}
  "llvm.call_intrinsic"() <{op_bundle_sizes = array<i32>, intrin = "intrin", operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation}}
  "llvm.inline_asm"() <{asm_string = "asm_string", constraints = "constraints", tail_call_kind = #llvm.tailcallkind<musttail>}> : () -> ()
  return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @below {{duplicate block tag '1' in the same function:}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@none::@any) {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op expected array type for 'appending' linkage}}
"llvm.mlir.global"() <{sym_name = "sym_name", linkage = #llvm.linkage<appending>, global_type = f32}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
"llvm.mlir.global"() <{sym_name = "sym_name", linkage = #llvm.linkage<external>, global_type = () -> ()}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
"llvm.mlir.global"() <{sym_name = "sym_name", linkage = #llvm.linkage<external>, alignment = 0, global_type = f32}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region cannot return void}}
"llvm.mlir.global"() <{sym_name = "sym_name", linkage = #llvm.linkage<external>, global_type = f32}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{expected comdat symbol}}
"llvm.mlir.global"() <{sym_name = "sym_name", linkage = #llvm.linkage<external>, comdat = @comdat, global_type = f32}> ({}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.alias' op expects type to be a valid element type for an LLVM global alias}}
"llvm.mlir.alias"() <{sym_name = "sym_name", linkage = #llvm.linkage<external>, alias_type = () -> ()}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.alias' op 'appending' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally}}
"llvm.mlir.alias"() <{sym_name = "sym_name", linkage = #llvm.linkage<appending>, alias_type = f32}> ({
  "llvm.return"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.alias' op initializer region must always return a pointer}}
llvm.mlir.alias external @a : i32 {
  %v = llvm.mlir.zero : i32
  llvm.return %v : i32
}

// -----

// expected-error @below {{'llvm.mlir.ifunc' op 'available_externally' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage}}
"llvm.mlir.ifunc"() <{sym_name = "sym_name", linkage = #llvm.linkage<available_externally>, i_func_type = f32, resolver = @resolver, resolver_type = f32}> : () -> ()

// -----

llvm.func @declared() -> !llvm.ptr
// expected-error @below {{'llvm.mlir.ifunc' op resolver must be a definition}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @declared

// -----

func.func @f() {
  // expected-error @below {{data element must be symbol or #llvm.zero}}
  "llvm.mlir.global_ctors"() <{priorities = [], data = [1], ctors = []}> : () -> ()
  return
}

// -----

// expected-error @below {{'llvm.mlir.global_ctors' op 'none' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@none], priorities = [0 : i32], data = [#llvm.zero]

// -----

func.func @f() {
  // expected-error @below {{ctors, priorities, and data must have the same number of elements}}
  "llvm.mlir.global_ctors"() <{priorities = [], data = [], ctors = [@ctors]}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{dtors, priorities, and data must have the same number of elements}}
  "llvm.mlir.global_dtors"() <{priorities = [], data = [], dtors = [@dtors]}> : () -> ()
  return
}

// -----

"llvm.comdat"() <{sym_name = "sym_name"}> ({
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  "demo.end"() : () -> ()
}) : () -> ()

// -----

func.func @f() {
  // expected-error @below {{'llvm.linker_options' op must appear at the module level}}
  "llvm.linker_options"() <{options = []}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.module_flags' op must appear at the module level}}
  "llvm.module_flags"() <{flags = []}> : () -> ()
  return
}

// -----

// expected-error @below {{'llvm.module_flags' op expected a module flag attribute}}
llvm.module_flags [1]

// -----

func.func @f(%0: f32) {
  // expected-error @below {{'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got 'i32'}}
  "llvm.intr.sincos"(%0) : (f32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<8192xi32>) {
  // expected-error @below {{'llvm.intr.vector.insert' op failed to verify that vectors are not bigger than 2^17 bits.}}
  "llvm.intr.vector.insert"(%0, %1) <{pos = 1}> : (vector<4xi32>, vector<8192xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<[4]xi32>) {
  // expected-error @below {{'llvm.intr.vector.insert' op failed to verify that it is not inserting scalable into fixed-length vectors.}}
  "llvm.intr.vector.insert"(%0, %1) <{pos = 1}> : (vector<4xi32>, vector<[4]xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that vectors are not bigger than 2^17 bits.}}
  "llvm.intr.vector.extract"(%0) <{pos = 1}> : (vector<4xi32>) -> vector<8192xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that it is not extracting scalable from fixed-length vectors.}}
  "llvm.intr.vector.extract"(%0) <{pos = 1}> : (vector<4xi32>) -> vector<[4]xi32>
  return
}

// -----

func.func @f(%0: vector<2x!llvm.ptr>, %1: vector<4xi1>) {
  // expected-error @below {{'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<4x!llvm.ptr>'}}
  "llvm.intr.masked.gather"(%0, %1) <{alignment = 1 : i32}> : (vector<2x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<2x!llvm.ptr>, %2: vector<4xi1>) {
  // expected-error @below {{'llvm.intr.masked.scatter' op expected operand #2 type to be 'vector<4x!llvm.ptr>'}}
  "llvm.intr.masked.scatter"(%0, %1, %2) <{alignment = 1 : i32}> : (vector<4xi32>, vector<2x!llvm.ptr>, vector<4xi1>) -> ()
  return
}

// -----

// expected-error @below {{target features must start with '+' or '-'}}
llvm.func @f() attributes {target_features = #llvm.target_features<["sse"]>}

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"key"'}}
llvm.module_flags [#llvm.mlir.module_flag<error, "key", []>]

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
func.func private @f() attributes {scope = #llvm.alias_scope<id = 1, domain = <id = "d">>}
