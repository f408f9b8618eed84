// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: !fir.ref<!fir.box<!fir.array<?xf32>>>, %1: !fir.ref<f32, volatile>) {
  // expected-error @below {{'cuf.allocate' op expect errmsg to be a reference to/or a box type value}}
  "cuf.allocate"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<f32, volatile>) -> i32
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.box<!fir.array<?xf32>>>, %1: !fir.ref<!fir.box<!fir.array<?xf32>>>) {
  // expected-error @below {{'cuf.deallocate' op expect stat attribute when errmsg is provided}}
  "cuf.deallocate"(%0, %1) <{data_attr = #cuf.cuda<constant>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<!fir.box<!fir.array<?xf32>>>) -> index
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.ref<i32>, %2: !fir.ref<i32>) {
  // expected-error @below {{'cuf.allocate' op pinned and stream cannot appears at the same time}}
  "cuf.allocate"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 0, 1, 1, 0>}> : (!fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>) -> i32
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'cuf.allocate' op expect box to be a reference to a class or box type value}}
  "cuf.allocate"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> i32
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.box<!fir.array<?xf32>>>, %1: !fir.ref<i64>) {
  // expected-error @below {{'cuf.allocate' op expect source to be a reference to/or a class or box type value}}
  "cuf.allocate"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<i64>) -> i32
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.box<!fir.array<?xf32>>>, %1: !fir.ref<i32>) {
  // expected-error @below {{'cuf.allocate' op stream is expected to be an i64 reference}}
  "cuf.allocate"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<i32>) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: !fir.box<!fir.array<?xf32>>, %2: !fir.shape<1>) {
  // expected-error @below {{'cuf.data_transfer' op shape can only be specified on data transfer with references}}
  "cuf.data_transfer"(%0, %1, %2) <{transfer_kind = #cuf.cuda_transfer<device_host>}> : (i32, !fir.box<!fir.array<?xf32>>, !fir.shape<1>) -> ()
  return
}

// -----

func.func @f(%0: !fir.len, %1: !fir.ref<i32>) {
  // expected-error @below {{'cuf.data_transfer' op expect src and dst to be references or descriptors or src to be a constant: '!fir.len' - '!fir.ref<i32>'}}
  "cuf.data_transfer"(%0, %1) <{transfer_kind = #cuf.cuda_transfer<device_host>}> : (!fir.len, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'cuf.kernel' op expect same number of values in lowerbound, upperbound and step}}
  "cuf.kernel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'cuf.kernel' op expect same number of values in reduce operands and reduce attributes}}
  "cuf.kernel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1>}> ({
    "fir.end"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'cuf.kernel' op expect reduce attributes to be ReduceAttr}}
  "cuf.kernel"(%0) <{reduceAttrs = [1], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1>}> ({
    "fir.end"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'cuf.kernel' op stream is expected to be an i64 reference}}
  "cuf.kernel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : (!fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'cuf.stream_cast' op stream is expected to be an i64 reference}}
  "cuf.stream_cast"(%0) : (!fir.ref<i32>) -> !gpu.async.token
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'cuf.register_kernel' op expect a module and a kernel name}}
  "cuf.register_kernel"(%0) <{name = @name}> : (!llvm.ptr) -> ()
  return
}
