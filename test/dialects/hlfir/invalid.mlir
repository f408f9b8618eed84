// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: !fir.ref<!fir.array<?xf32>>, %s: !fir.shape<1>) {
  // expected-error @below {{first result type is inconsistent with variable properties: expected '!fir.box<!fir.array<?xf32>>'}}
  %0:2 = hlfir.declare %a(%s) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> (!fir.ref<f32>, !fir.ref<!fir.array<?xf32>>)
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{a:i32}>>) {
  // expected-error @below {{component "b" is not a component of memref element type '!fir.type<t{a:i32}>'}}
  %0 = hlfir.designate %a{"b"} : (!fir.ref<!fir.type<t>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<2x2xf32>>, %i: index) {
  // expected-error @below {{indices number must match memref rank}}
  %0 = hlfir.designate %a (%i) : (!fir.ref<!fir.array<2x2xf32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: f32, %b: !fir.ref<f32>) {
  // expected-error @below {{lhs must be an allocatable when `realloc` is set}}
  hlfir.assign %a to %b realloc : f32, !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error @below {{result must be of numerical scalar type}}
  %0 = hlfir.sum %a : (!hlfir.expr<?xf32>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error @below {{at least one array must have rank 2}}
  %0 = hlfir.matmul %a %a : (!hlfir.expr<?xf32>, !hlfir.expr<?xf32>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @below {{mask region must yield a logical array}}
  hlfir.where {
    hlfir.yield %a : i1
  } do {
  }
  return
}
