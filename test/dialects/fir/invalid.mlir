// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{cannot redefine record type members}}
func.func private @f(!fir.type<t{a:i32}>, !fir.type<t{a:i64}>)

// -----

// expected-error @below {{expected ':'}}
// expected-error @below {{expected field type list}}
func.func private @f(!fir.type<t{a}>)

// -----

func.func @f() {
  // expected-error @below {{invalid type for allocation}}
  %0 = fir.alloca !fir.array<?xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{LEN params do not correspond to type}}
  %0 = fir.alloca !fir.char<1,?>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{invalid type conversion'f32' / '!fir.ref<f32>'}}
  %0 = fir.convert %a : (f32) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xf32>>, %s: !fir.shape<2>) {
  // expected-error @below {{has conflicting shape and base operand ranks}}
  %0 = fir.declare %a(%s) {uniq_name = "a"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4xf32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{a:i32}>>) {
  // expected-error @below {{field 'b' is not a component or subcomponent of the base type}}
  %0 = fir.coordinate_of %a, b : (!fir.ref<!fir.type<t>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %s: !fir.shape<2>) {
  // expected-error @below {{result type and shape operand ranks must match}}
  %0 = fir.rebox %a(%s) : (!fir.box<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.array<4xf32>, %i: index) {
  // expected-error @below {{merged value does not have element type}}
  %0 = fir.array_update %a, %i, %i : (!fir.array<4xf32>, index, index) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{unordered loop has no final value}}
  %0 = fir.do_loop %j = %i to %i step %i unordered -> index {
    fir.result %j : index
  }
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{must have an else block if defining values}}
  %0 = fir.if %b -> i1 {
    fir.result %b : i1
  }
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{must be an integer}}
  fir.select %a : f32 [unit, ^next]
  ^next:
  return
}

// -----

// expected-error @below {{`local_init` specifiers require at least a `copy` region.}}
fir.local {type = local_init} @l : i32
