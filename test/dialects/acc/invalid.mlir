// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<f32>) {
  // expected-error @below {{data clause associated with present operation must match its intent}}
  %0 = acc.present varPtr(%m : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_copy>}
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{invalid data clause modifiers: zero}}
  %0 = acc.copyin varPtr(%m : memref<f32>) -> memref<f32> {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{recipe expected for private}}
  %0 = acc.private varPtr(%m : memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f() {
  %0 = memref.alloca() : memref<f32>
  // expected-error @below {{expect data entry operation as defining op}}
  acc.enter_data dataOperands(%0 : memref<f32>)
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{num_gangs expects a maximum of 3 values per segment}}
  acc.parallel num_gangs({%i : i32, %i : i32, %i : i32, %i : i32}) {
    acc.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{gang, worker or vector cannot appear with seq}}
  acc.loop gang {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{failed to find enough loop-like operations inside container-like acc.loop}}
  acc.loop {
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f() {
  acc.serial {
    // expected-error @below {{cannot be nested in a compute operation}}
    acc.init
    acc.yield
  }
  return
}

// -----

// expected-error @below {{only one of `gang`, `worker`, `vector`, `seq` can be present at the same time}}
acc.routine @r func(@f) gang seq
