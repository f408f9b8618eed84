// RUN: opt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// Aliases are sorted by depth, then by name, then by first use.
// CHECK:      #distinct = distinct[0]<1 : i8>
// CHECK-NEXT: #loc = loc("x")
// CHECK-NEXT: #loc1 = loc("a.f90":1:2 to :9)
// CHECK-NEXT: #map = affine_map<(d0, d1)[s0] -> (d0 + s0 * 2, d1 mod 4 - 1)>
// CHECK-NEXT: #set = affine_set<(d0) : (-d0 + 9 >= 0, d0 - 2 == 0)>
// CHECK-NEXT: #loc2 = loc(callsite(#loc at #loc1))
// CHECK:      {a = #set, b = #loc2, c = [#distinct, distinct[1]<>], d = memref<4x?xf32, #map, 3>}
#layout = affine_map<(i, j)[n] -> (2 * n + i, j mod 4 - 1)>
"demo.a"() {d = memref<4x?xf32, #layout, 3>, c = [distinct[9]<1 : i8>, distinct[4]<>],
            a = affine_set<(i) : (i <= 9, i == 2)>, b = loc(callsite("x" at "a.f90":1:2 to 1:9))} : () -> ()

// CHECK: [-1 : i8, 255 : ui8, true, 16, 1.500000e+00, 0x7FC00000 : f32, -170141183460469231731687303715884105729 : i200]
"demo.a"() {a = [255 : i8, 255 : ui8, 1 : i1, 0x10, 1.5, 0x7FC00000 : f32, -170141183460469231731687303715884105729 : i200]} : () -> ()

// CHECK: [memref<f32>, memref<2xf32, strided<[?], offset: 4>>, tensor<*xi1>, vector<[4]x2xbf16>, tensor<0x4xf32>, () -> (() -> ())]
"demo.a"() {a = [memref<f32, 0>, memref <2 x f32, strided<[?], offset: 4>>, tensor<*xi1>, vector<[4]x2xbf16>,
                 tensor<0x4xf32>, () -> (() -> ())]} : () -> ()

// CHECK:      a = dense<3> : vector<2xi32>, b = dense<{{\[\[}}1, 2], [3, -4]]> : tensor<2x2xi8>
// CHECK-SAME: c = dense<[(1.000000e+00,2.000000e+00), (0.000000e+00,0.000000e+00)]> : tensor<2xcomplex<f32>>
// CHECK-SAME: d = dense<[true, false, true]> : tensor<3xi1>, e = dense<["a", "b"]> : tensor<2x!demo.text>
// CHECK-SAME: f = sparse<{{\[\[}}0, 1]], 5> : tensor<2x2xi16>, g = dense_resource<blob> : tensor<1xi32>, h = array<f32: 5.000000e-01>
"demo.a"() {a = dense<[3, 3]> : vector<2xi32>, b = dense<"0x010203FC"> : tensor<2x2xi8>,
            c = dense<[(1.0, 2.0), (0.0, 0.0)]> : tensor<2xcomplex<f32>>, d = dense<"0x05"> : tensor<3xi1>,
            e = dense<["a", "b"]> : tensor<2x!demo.text>, f = sparse<[[0, 1]], [5]> : tensor<2x2xi16>,
            g = dense_resource<blob> : tensor<1xi32>, h = array<f32: 0.5>} : () -> ()

// CHECK: {"a b" = @"x y"::@z, c = #demo.raw<a -> [b], "// >">, d = !demo<"text">}
"demo.a"() {"a b" = @"x y"::@z, c = #demo<raw<a -> [b], "// >">>, d = !demo<"text">} : () -> ()

// Only a resource that is named prints.
// CHECK:      builtin: {
// CHECK-NEXT:   blob: "0x0400000001000000"
// CHECK-NEXT: }
{-# dialect_resources: { builtin: { unused: "0x0400000002000000", blob: "0x0400000001000000" } } #-}
