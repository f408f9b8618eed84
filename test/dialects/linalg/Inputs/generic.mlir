#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d1, d0)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map9 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map14 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>
#map15 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
#map16 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map17 = affine_map<(d0, d1, d2) -> ()>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map19 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map20 = affine_map<(d0, d1, d2, d3) -> ()>
#map21 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map22 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map23 = affine_map<(d0, d1) -> (d0 + d1)>
#map24 = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map25 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map26 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map27 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>
#map28 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>
#map29 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
#map30 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4)>
#map31 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map32 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map33 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3, d4)>
#map34 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map35 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5, d3 + d6 * 3)>
#map36 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map37 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
#map38 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map39 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6, d4 + d7 * 3)>
#map40 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map41 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map42 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map43 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>
#map44 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5 * 3, d6)>
#map45 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map46 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map47 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 + d6 * 3, d3, d7)>
#map48 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>
#map49 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 * 2 + d6, d3 + d7 * 3, d4 * 3 + d8 * 2)>
#map50 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>
#map51 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
#map52 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5, d2 + d6 * 3, d3 * 3 + d7 * 2, d8)>
#map53 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map54 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map55 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 * 2 + d3)>
#map56 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map57 = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3, d2)>
#map58 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map59 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d4, d2)>
#map60 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map61 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map62 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4, d2 + d5 * 3)>
#map63 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>
#map64 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 + d5 * 3, d3)>
#map65 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map66 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map67 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map68 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6 * 3, d3)>
#map69 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map70 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
#map71 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 * 2 + d4, d2 + d5 * 3, d3 * 3 + d6 * 2)>
#map72 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>
#map73 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>
#map74 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d4, d2 + d5 * 3, d3 * 3 + d6 * 2, d7)>
#map75 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>
#map76 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>
#map77 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>
#map78 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3)>
#map79 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map80 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4, d3 + d5 * 3)>
#map81 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map82 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 + d6 * 3, d3 * 3 + d7 * 2, d4)>
#map83 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map84 = affine_map<(d0, d1) -> ()>
#map85 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map86 = affine_map<(d0, d1, d2) -> (d1, d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xf32>, memref<2xf32>, memref<f32>) -> (), sym_name = "dot"}> ({
  ^bb0(%arg512: memref<2xf32>, %arg513: memref<2xf32>, %arg514: memref<f32>):
    "linalg.dot"(%arg512, %arg513, %arg514) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg515: f32, %arg516: f32, %arg517: f32):
      %222 = "arith.mulf"(%arg515, %arg516) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %223 = "arith.addf"(%arg517, %222) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%223) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map, #map1]} : (memref<2xf32>, memref<2xf32>, memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3xf32>, memref<3xf32>, memref<2xf32>) -> (), sym_name = "matvec"}> ({
  ^bb0(%arg506: memref<2x3xf32>, %arg507: memref<3xf32>, %arg508: memref<2xf32>):
    "linalg.matvec"(%arg506, %arg507, %arg508) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg509: f32, %arg510: f32, %arg511: f32):
      %220 = "arith.mulf"(%arg509, %arg510) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %221 = "arith.addf"(%arg511, %220) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%221) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map2, #map3, #map4]} : (memref<2x3xf32>, memref<3xf32>, memref<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<3xf32>, memref<3x2xf32>, memref<2xf32>) -> (), sym_name = "vecmat"}> ({
  ^bb0(%arg500: memref<3xf32>, %arg501: memref<3x2xf32>, %arg502: memref<2xf32>):
    "linalg.vecmat"(%arg500, %arg501, %arg502) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg503: f32, %arg504: f32, %arg505: f32):
      %218 = "arith.mulf"(%arg503, %arg504) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %219 = "arith.addf"(%arg505, %218) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%219) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map3, #map5, #map4]} : (memref<3xf32>, memref<3x2xf32>, memref<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x4xf32>, memref<2x4xf32>, memref<2x3xf32>) -> (), sym_name = "batch_matvec"}> ({
  ^bb0(%arg494: memref<2x3x4xf32>, %arg495: memref<2x4xf32>, %arg496: memref<2x3xf32>):
    "linalg.batch_matvec"(%arg494, %arg495, %arg496) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg497: f32, %arg498: f32, %arg499: f32):
      %216 = "arith.mulf"(%arg497, %arg498) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %217 = "arith.addf"(%arg499, %216) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%217) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map6, #map7, #map8]} : (memref<2x3x4xf32>, memref<2x4xf32>, memref<2x3xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x4xf32>, memref<2x4x3xf32>, memref<2x3xf32>) -> (), sym_name = "batch_vecmat"}> ({
  ^bb0(%arg488: memref<2x4xf32>, %arg489: memref<2x4x3xf32>, %arg490: memref<2x3xf32>):
    "linalg.batch_vecmat"(%arg488, %arg489, %arg490) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg491: f32, %arg492: f32, %arg493: f32):
      %214 = "arith.mulf"(%arg491, %arg492) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %215 = "arith.addf"(%arg493, %214) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%215) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map7, #map9, #map8]} : (memref<2x4xf32>, memref<2x4x3xf32>, memref<2x3xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x4x5x7xf32>, memref<3x4x6x7xf32>, memref<2x3x5x6xf32>) -> (), sym_name = "mmt4d"}> ({
  ^bb0(%arg482: memref<2x4x5x7xf32>, %arg483: memref<3x4x6x7xf32>, %arg484: memref<2x3x5x6xf32>):
    "linalg.mmt4d"(%arg482, %arg483, %arg484) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg485: f32, %arg486: f32, %arg487: f32):
      %212 = "arith.mulf"(%arg485, %arg486) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %213 = "arith.addf"(%arg487, %212) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%213) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map11, #map12]} : (memref<2x4x5x7xf32>, memref<3x4x6x7xf32>, memref<2x3x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>, memref<2x3x4x6x7xf32>) -> (), sym_name = "batch_mmt4d"}> ({
  ^bb0(%arg476: memref<2x3x5x6x8xf32>, %arg477: memref<2x4x5x7x8xf32>, %arg478: memref<2x3x4x6x7xf32>):
    "linalg.batch_mmt4d"(%arg476, %arg477, %arg478) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg479: f32, %arg480: f32, %arg481: f32):
      %210 = "arith.mulf"(%arg479, %arg480) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %211 = "arith.addf"(%arg481, %210) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%211) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map13, #map14, #map15]} : (memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>, memref<2x3x4x6x7xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x4xi8>, memref<4x3xi8>, i32, i32, memref<2x3xi32>) -> (), sym_name = "quantized_matmul"}> ({
  ^bb0(%arg466: memref<2x4xi8>, %arg467: memref<4x3xi8>, %arg468: i32, %arg469: i32, %arg470: memref<2x3xi32>):
    "linalg.quantized_matmul"(%arg466, %arg467, %arg468, %arg469, %arg470) <{operandSegmentSizes = array<i32: 4, 1>}> ({
    ^bb0(%arg471: i8, %arg472: i8, %arg473: i32, %arg474: i32, %arg475: i32):
      %204 = "arith.extsi"(%arg471) : (i8) -> i32
      %205 = "arith.subi"(%204, %arg473) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %206 = "arith.extsi"(%arg472) : (i8) -> i32
      %207 = "arith.subi"(%206, %arg474) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %208 = "arith.muli"(%205, %207) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %209 = "arith.addi"(%arg475, %208) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%209) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map7, #map16, #map17, #map17, #map8]} : (memref<2x4xi8>, memref<4x3xi8>, i32, i32, memref<2x3xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32, memref<2x3x4xi32>) -> (), sym_name = "quantized_batch_matmul"}> ({
  ^bb0(%arg456: memref<2x3x5xi8>, %arg457: memref<2x5x4xi8>, %arg458: i32, %arg459: i32, %arg460: memref<2x3x4xi32>):
    "linalg.quantized_batch_matmul"(%arg456, %arg457, %arg458, %arg459, %arg460) <{operandSegmentSizes = array<i32: 4, 1>}> ({
    ^bb0(%arg461: i8, %arg462: i8, %arg463: i32, %arg464: i32, %arg465: i32):
      %198 = "arith.extsi"(%arg461) : (i8) -> i32
      %199 = "arith.subi"(%198, %arg463) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %200 = "arith.extsi"(%arg462) : (i8) -> i32
      %201 = "arith.subi"(%200, %arg464) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %202 = "arith.muli"(%199, %201) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %203 = "arith.addi"(%arg465, %202) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%203) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map18, #map19, #map20, #map20, #map21]} : (memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32, memref<2x3x4xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x4xf32>, memref<4x3xf32>, memref<2x3xf32>) -> (), sym_name = "matmul"}> ({
  ^bb0(%arg450: memref<2x4xf32>, %arg451: memref<4x3xf32>, %arg452: memref<2x3xf32>):
    "linalg.matmul"(%arg450, %arg451, %arg452) <{indexing_maps = [#map7, #map16, #map8], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg453: f32, %arg454: f32, %arg455: f32):
      %196 = "arith.mulf"(%arg453, %arg454) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %197 = "arith.addf"(%arg455, %196) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%197) : (f32) -> ()
    }) : (memref<2x4xf32>, memref<4x3xf32>, memref<2x3xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x5xf32>, memref<2x5x4xf32>, memref<2x3x4xf32>) -> (), sym_name = "batch_matmul"}> ({
  ^bb0(%arg444: memref<2x3x5xf32>, %arg445: memref<2x5x4xf32>, %arg446: memref<2x3x4xf32>):
    "linalg.batch_matmul"(%arg444, %arg445, %arg446) <{indexing_maps = [#map18, #map19, #map21], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg447: f32, %arg448: f32, %arg449: f32):
      %194 = "arith.mulf"(%arg447, %arg448) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %195 = "arith.addf"(%arg449, %194) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%195) : (f32) -> ()
    }) : (memref<2x3x5xf32>, memref<2x5x4xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x5xf32>, memref<2x5x4xf32>, memref<3x4xf32>) -> (), sym_name = "batch_reduce_matmul"}> ({
  ^bb0(%arg438: memref<2x3x5xf32>, %arg439: memref<2x5x4xf32>, %arg440: memref<3x4xf32>):
    "linalg.batch_reduce_matmul"(%arg438, %arg439, %arg440) <{indexing_maps = [#map18, #map19, #map22], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg441: f32, %arg442: f32, %arg443: f32):
      %192 = "arith.mulf"(%arg441, %arg442) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %193 = "arith.addf"(%arg443, %192) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%193) : (f32) -> ()
    }) : (memref<2x3x5xf32>, memref<2x5x4xf32>, memref<3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>, memref<3xf32>, memref<2xf32>) -> (), sym_name = "conv_1d"}> ({
  ^bb0(%arg432: memref<4xf32>, %arg433: memref<3xf32>, %arg434: memref<2xf32>):
    "linalg.conv_1d"(%arg432, %arg433, %arg434) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg435: f32, %arg436: f32, %arg437: f32):
      %190 = "arith.mulf"(%arg435, %arg436) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %191 = "arith.addf"(%arg437, %190) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%191) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map23, #map3, #map4]} : (memref<4xf32>, memref<3xf32>, memref<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<5x7xf32>, memref<4x5xf32>, memref<2x3xf32>) -> (), sym_name = "conv_2d"}> ({
  ^bb0(%arg426: memref<5x7xf32>, %arg427: memref<4x5xf32>, %arg428: memref<2x3xf32>):
    "linalg.conv_2d"(%arg426, %arg427, %arg428) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg429: f32, %arg430: f32, %arg431: f32):
      %188 = "arith.mulf"(%arg429, %arg430) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %189 = "arith.addf"(%arg431, %188) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%189) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map24, #map25, #map26]} : (memref<5x7xf32>, memref<4x5xf32>, memref<2x3xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<6x8x10xf32>, memref<5x6x7xf32>, memref<2x3x4xf32>) -> (), sym_name = "conv_3d"}> ({
  ^bb0(%arg420: memref<6x8x10xf32>, %arg421: memref<5x6x7xf32>, %arg422: memref<2x3x4xf32>):
    "linalg.conv_3d"(%arg420, %arg421, %arg422) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg423: f32, %arg424: f32, %arg425: f32):
      %186 = "arith.mulf"(%arg423, %arg424) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %187 = "arith.addf"(%arg425, %186) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%187) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map27, #map28, #map29]} : (memref<6x8x10xf32>, memref<5x6x7xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x5x12xf32>, memref<3x5x6xf32>, memref<2x3x4xf32>) -> (), sym_name = "conv_1d_ncw_fcw"}> ({
  ^bb0(%arg414: memref<2x5x12xf32>, %arg415: memref<3x5x6xf32>, %arg416: memref<2x3x4xf32>):
    "linalg.conv_1d_ncw_fcw"(%arg414, %arg415, %arg416) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg417: f32, %arg418: f32, %arg419: f32):
      %184 = "arith.mulf"(%arg417, %arg418) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %185 = "arith.addf"(%arg419, %184) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%185) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map30, #map31, #map32]} : (memref<2x5x12xf32>, memref<3x5x6xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x6xf32>, memref<5x6x4xf32>, memref<2x3x4xf32>) -> (), sym_name = "conv_1d_nwc_wcf"}> ({
  ^bb0(%arg408: memref<2x9x6xf32>, %arg409: memref<5x6x4xf32>, %arg410: memref<2x3x4xf32>):
    "linalg.conv_1d_nwc_wcf"(%arg408, %arg409, %arg410) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg411: f32, %arg412: f32, %arg413: f32):
      %182 = "arith.mulf"(%arg411, %arg412) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %183 = "arith.addf"(%arg413, %182) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%183) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map33, #map34, #map32]} : (memref<2x9x6xf32>, memref<5x6x4xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x6x13x26xf32>, memref<3x6x7x8xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "conv_2d_nchw_fchw"}> ({
  ^bb0(%arg402: memref<2x6x13x26xf32>, %arg403: memref<3x6x7x8xf32>, %arg404: memref<2x3x4x5xf32>):
    "linalg.conv_2d_nchw_fchw"(%arg402, %arg403, %arg404) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg405: f32, %arg406: f32, %arg407: f32):
      %180 = "arith.mulf"(%arg405, %arg406) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %181 = "arith.addf"(%arg407, %180) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%181) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map35, #map36, #map37]} : (memref<2x6x13x26xf32>, memref<3x6x7x8xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x6x13x26xi8>, memref<3x6x7x8xi8>, i32, i32, memref<2x3x4x5xi32>) -> (), sym_name = "conv_2d_nchw_fchw_q"}> ({
  ^bb0(%arg392: memref<2x6x13x26xi8>, %arg393: memref<3x6x7x8xi8>, %arg394: i32, %arg395: i32, %arg396: memref<2x3x4x5xi32>):
    "linalg.conv_2d_nchw_fchw_q"(%arg392, %arg393, %arg394, %arg395, %arg396) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg397: i8, %arg398: i8, %arg399: i32, %arg400: i32, %arg401: i32):
      %174 = "arith.extsi"(%arg397) : (i8) -> i32
      %175 = "arith.subi"(%174, %arg399) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %176 = "arith.extsi"(%arg398) : (i8) -> i32
      %177 = "arith.subi"(%176, %arg400) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %178 = "arith.muli"(%175, %177) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %179 = "arith.addi"(%arg401, %178) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%179) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map35, #map36, #map38, #map38, #map37]} : (memref<2x6x13x26xi8>, memref<3x6x7x8xi8>, i32, i32, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x7x16x30xf32>, memref<4x3x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "conv_2d_ngchw_fgchw"}> ({
  ^bb0(%arg386: memref<2x3x7x16x30xf32>, %arg387: memref<4x3x7x8x9xf32>, %arg388: memref<2x3x4x5x6xf32>):
    "linalg.conv_2d_ngchw_fgchw"(%arg386, %arg387, %arg388) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg389: f32, %arg390: f32, %arg391: f32):
      %172 = "arith.mulf"(%arg389, %arg390) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %173 = "arith.addf"(%arg391, %172) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%173) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map39, #map40, #map41]} : (memref<2x3x7x16x30xf32>, memref<4x3x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x7x16x30xf32>, memref<3x4x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "conv_2d_ngchw_gfchw"}> ({
  ^bb0(%arg380: memref<2x3x7x16x30xf32>, %arg381: memref<3x4x7x8x9xf32>, %arg382: memref<2x3x4x5x6xf32>):
    "linalg.conv_2d_ngchw_gfchw"(%arg380, %arg381, %arg382) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg383: f32, %arg384: f32, %arg385: f32):
      %170 = "arith.mulf"(%arg383, %arg384) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %171 = "arith.addf"(%arg385, %170) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%171) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map39, #map42, #map41]} : (memref<2x3x7x16x30xf32>, memref<3x4x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x7x16x30xi8>, memref<3x4x7x8x9xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> (), sym_name = "conv_2d_ngchw_gfchw_q"}> ({
  ^bb0(%arg370: memref<2x3x7x16x30xi8>, %arg371: memref<3x4x7x8x9xi8>, %arg372: i32, %arg373: i32, %arg374: memref<2x3x4x5x6xi32>):
    "linalg.conv_2d_ngchw_gfchw_q"(%arg370, %arg371, %arg372, %arg373, %arg374) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg375: i8, %arg376: i8, %arg377: i32, %arg378: i32, %arg379: i32):
      %164 = "arith.extsi"(%arg375) : (i8) -> i32
      %165 = "arith.subi"(%164, %arg377) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %166 = "arith.extsi"(%arg376) : (i8) -> i32
      %167 = "arith.subi"(%166, %arg378) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %168 = "arith.muli"(%165, %167) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %169 = "arith.addi"(%arg379, %168) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%169) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map39, #map42, #map43, #map43, #map41]} : (memref<2x3x7x16x30xi8>, memref<3x4x7x8x9xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x8xf32>, memref<5x6x7x8xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "conv_2d_nhwc_fhwc"}> ({
  ^bb0(%arg364: memref<2x10x22x8xf32>, %arg365: memref<5x6x7x8xf32>, %arg366: memref<2x3x4x5xf32>):
    "linalg.conv_2d_nhwc_fhwc"(%arg364, %arg365, %arg366) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg367: f32, %arg368: f32, %arg369: f32):
      %162 = "arith.mulf"(%arg367, %arg368) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %163 = "arith.addf"(%arg369, %162) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%163) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map45, #map37]} : (memref<2x10x22x8xf32>, memref<5x6x7x8xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x8xi8>, memref<5x6x7x8xi8>, i32, i32, memref<2x3x4x5xi32>) -> (), sym_name = "conv_2d_nhwc_fhwc_q"}> ({
  ^bb0(%arg354: memref<2x10x22x8xi8>, %arg355: memref<5x6x7x8xi8>, %arg356: i32, %arg357: i32, %arg358: memref<2x3x4x5xi32>):
    "linalg.conv_2d_nhwc_fhwc_q"(%arg354, %arg355, %arg356, %arg357, %arg358) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg359: i8, %arg360: i8, %arg361: i32, %arg362: i32, %arg363: i32):
      %156 = "arith.extsi"(%arg359) : (i8) -> i32
      %157 = "arith.subi"(%156, %arg361) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %158 = "arith.extsi"(%arg360) : (i8) -> i32
      %159 = "arith.subi"(%158, %arg362) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %160 = "arith.muli"(%157, %159) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %161 = "arith.addi"(%arg363, %160) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%161) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map45, #map38, #map38, #map37]} : (memref<2x10x22x8xi8>, memref<5x6x7x8xi8>, i32, i32, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x8xf32>, memref<6x7x8x5xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "conv_2d_nhwc_hwcf"}> ({
  ^bb0(%arg348: memref<2x10x22x8xf32>, %arg349: memref<6x7x8x5xf32>, %arg350: memref<2x3x4x5xf32>):
    "linalg.conv_2d_nhwc_hwcf"(%arg348, %arg349, %arg350) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg351: f32, %arg352: f32, %arg353: f32):
      %154 = "arith.mulf"(%arg351, %arg352) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %155 = "arith.addf"(%arg353, %154) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%155) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map46, #map37]} : (memref<2x10x22x8xf32>, memref<6x7x8x5xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x8xi8>, memref<6x7x8x5xi8>, i32, i32, memref<2x3x4x5xi32>) -> (), sym_name = "conv_2d_nhwc_hwcf_q"}> ({
  ^bb0(%arg338: memref<2x10x22x8xi8>, %arg339: memref<6x7x8x5xi8>, %arg340: i32, %arg341: i32, %arg342: memref<2x3x4x5xi32>):
    "linalg.conv_2d_nhwc_hwcf_q"(%arg338, %arg339, %arg340, %arg341, %arg342) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg343: i8, %arg344: i8, %arg345: i32, %arg346: i32, %arg347: i32):
      %148 = "arith.extsi"(%arg343) : (i8) -> i32
      %149 = "arith.subi"(%148, %arg345) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %150 = "arith.extsi"(%arg344) : (i8) -> i32
      %151 = "arith.subi"(%150, %arg346) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %152 = "arith.muli"(%149, %151) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %153 = "arith.addi"(%arg347, %152) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%153) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map46, #map38, #map38, #map37]} : (memref<2x10x22x8xi8>, memref<6x7x8x5xi8>, i32, i32, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x5x9xf32>, memref<5x6x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "conv_2d_nhwgc_gfhwc"}> ({
  ^bb0(%arg332: memref<2x11x25x5x9xf32>, %arg333: memref<5x6x7x8x9xf32>, %arg334: memref<2x3x4x5x6xf32>):
    "linalg.conv_2d_nhwgc_gfhwc"(%arg332, %arg333, %arg334) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg335: f32, %arg336: f32, %arg337: f32):
      %146 = "arith.mulf"(%arg335, %arg336) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %147 = "arith.addf"(%arg337, %146) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%147) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map47, #map48, #map41]} : (memref<2x11x25x5x9xf32>, memref<5x6x7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x5x9xi8>, memref<5x6x7x8x9xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> (), sym_name = "conv_2d_nhwgc_gfhwc_q"}> ({
  ^bb0(%arg322: memref<2x11x25x5x9xi8>, %arg323: memref<5x6x7x8x9xi8>, %arg324: i32, %arg325: i32, %arg326: memref<2x3x4x5x6xi32>):
    "linalg.conv_2d_nhwgc_gfhwc_q"(%arg322, %arg323, %arg324, %arg325, %arg326) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg327: i8, %arg328: i8, %arg329: i32, %arg330: i32, %arg331: i32):
      %140 = "arith.extsi"(%arg327) : (i8) -> i32
      %141 = "arith.subi"(%140, %arg329) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %142 = "arith.extsi"(%arg328) : (i8) -> i32
      %143 = "arith.subi"(%142, %arg330) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %144 = "arith.muli"(%141, %143) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %145 = "arith.addi"(%arg331, %144) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%145) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map47, #map48, #map43, #map43, #map41]} : (memref<2x11x25x5x9xi8>, memref<5x6x7x8x9xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x7x14x29x34xf32>, memref<3x7x8x9x10xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "conv_3d_ncdhw_fcdhw"}> ({
  ^bb0(%arg316: memref<2x7x14x29x34xf32>, %arg317: memref<3x7x8x9x10xf32>, %arg318: memref<2x3x4x5x6xf32>):
    "linalg.conv_3d_ncdhw_fcdhw"(%arg316, %arg317, %arg318) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg319: f32, %arg320: f32, %arg321: f32):
      %138 = "arith.mulf"(%arg319, %arg320) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %139 = "arith.addf"(%arg321, %138) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%139) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map49, #map50, #map51]} : (memref<2x7x14x29x34xf32>, memref<3x7x8x9x10xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "conv_3d_ndhwc_dhwcf"}> ({
  ^bb0(%arg310: memref<2x11x25x29x10xf32>, %arg311: memref<7x8x9x10x6xf32>, %arg312: memref<2x3x4x5x6xf32>):
    "linalg.conv_3d_ndhwc_dhwcf"(%arg310, %arg311, %arg312) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg313: f32, %arg314: f32, %arg315: f32):
      %136 = "arith.mulf"(%arg313, %arg314) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %137 = "arith.addf"(%arg315, %136) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%137) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map52, #map53, #map51]} : (memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x10xi8>, memref<7x8x9x10x6xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> (), sym_name = "conv_3d_ndhwc_dhwcf_q"}> ({
  ^bb0(%arg300: memref<2x11x25x29x10xi8>, %arg301: memref<7x8x9x10x6xi8>, %arg302: i32, %arg303: i32, %arg304: memref<2x3x4x5x6xi32>):
    "linalg.conv_3d_ndhwc_dhwcf_q"(%arg300, %arg301, %arg302, %arg303, %arg304) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg305: i8, %arg306: i8, %arg307: i32, %arg308: i32, %arg309: i32):
      %130 = "arith.extsi"(%arg305) : (i8) -> i32
      %131 = "arith.subi"(%130, %arg307) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %132 = "arith.extsi"(%arg306) : (i8) -> i32
      %133 = "arith.subi"(%132, %arg308) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %134 = "arith.muli"(%131, %133) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %135 = "arith.addi"(%arg309, %134) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%135) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map52, #map53, #map54, #map54, #map51]} : (memref<2x11x25x29x10xi8>, memref<7x8x9x10x6xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x4x9xf32>, memref<4x5xf32>, memref<2x4x3xf32>) -> (), sym_name = "depthwise_conv_1d_ncw_cw"}> ({
  ^bb0(%arg294: memref<2x4x9xf32>, %arg295: memref<4x5xf32>, %arg296: memref<2x4x3xf32>):
    "linalg.depthwise_conv_1d_ncw_cw"(%arg294, %arg295, %arg296) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg297: f32, %arg298: f32, %arg299: f32):
      %128 = "arith.mulf"(%arg297, %arg298) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %129 = "arith.addf"(%arg299, %128) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%129) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map55, #map25, #map56]} : (memref<2x4x9xf32>, memref<4x5xf32>, memref<2x4x3xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xf32>, memref<5x4xf32>, memref<2x3x4xf32>) -> (), sym_name = "depthwise_conv_1d_nwc_wc"}> ({
  ^bb0(%arg288: memref<2x9x4xf32>, %arg289: memref<5x4xf32>, %arg290: memref<2x3x4xf32>):
    "linalg.depthwise_conv_1d_nwc_wc"(%arg288, %arg289, %arg290) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg291: f32, %arg292: f32, %arg293: f32):
      %126 = "arith.mulf"(%arg291, %arg292) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %127 = "arith.addf"(%arg293, %126) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%127) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map58, #map21]} : (memref<2x9x4xf32>, memref<5x4xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x4xf32>, memref<6x4x5xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "depthwise_conv_1d_nwc_wcm"}> ({
  ^bb0(%arg282: memref<2x10x4xf32>, %arg283: memref<6x4x5xf32>, %arg284: memref<2x3x4x5xf32>):
    "linalg.depthwise_conv_1d_nwc_wcm"(%arg282, %arg283, %arg284) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg285: f32, %arg286: f32, %arg287: f32):
      %124 = "arith.mulf"(%arg285, %arg286) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %125 = "arith.addf"(%arg287, %124) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%125) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map59, #map60, #map61]} : (memref<2x10x4xf32>, memref<6x4x5xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x5x10x22xf32>, memref<5x6x7xf32>, memref<2x5x3x4xf32>) -> (), sym_name = "depthwise_conv_2d_nchw_chw"}> ({
  ^bb0(%arg276: memref<2x5x10x22xf32>, %arg277: memref<5x6x7xf32>, %arg278: memref<2x5x3x4xf32>):
    "linalg.depthwise_conv_2d_nchw_chw"(%arg276, %arg277, %arg278) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg279: f32, %arg280: f32, %arg281: f32):
      %122 = "arith.mulf"(%arg279, %arg280) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %123 = "arith.addf"(%arg281, %122) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%123) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map28, #map63]} : (memref<2x5x10x22xf32>, memref<5x6x7xf32>, memref<2x5x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xf32>, memref<6x7x5xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "depthwise_conv_2d_nhwc_hwc"}> ({
  ^bb0(%arg270: memref<2x10x22x5xf32>, %arg271: memref<6x7x5xf32>, %arg272: memref<2x3x4x5xf32>):
    "linalg.depthwise_conv_2d_nhwc_hwc"(%arg270, %arg271, %arg272) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg273: f32, %arg274: f32, %arg275: f32):
      %120 = "arith.mulf"(%arg273, %arg274) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %121 = "arith.addf"(%arg275, %120) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%121) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map65, #map66]} : (memref<2x10x22x5xf32>, memref<6x7x5xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xi8>, memref<6x7x5xi8>, i32, i32, memref<2x3x4x5xi32>) -> (), sym_name = "depthwise_conv_2d_nhwc_hwc_q"}> ({
  ^bb0(%arg260: memref<2x10x22x5xi8>, %arg261: memref<6x7x5xi8>, %arg262: i32, %arg263: i32, %arg264: memref<2x3x4x5xi32>):
    "linalg.depthwise_conv_2d_nhwc_hwc_q"(%arg260, %arg261, %arg262, %arg263, %arg264) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg265: i8, %arg266: i8, %arg267: i32, %arg268: i32, %arg269: i32):
      %114 = "arith.extsi"(%arg265) : (i8) -> i32
      %115 = "arith.subi"(%114, %arg267) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %116 = "arith.extsi"(%arg266) : (i8) -> i32
      %117 = "arith.subi"(%116, %arg268) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %118 = "arith.muli"(%115, %117) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %119 = "arith.addi"(%arg269, %118) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%119) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map65, #map67, #map67, #map66]} : (memref<2x10x22x5xi8>, memref<6x7x5xi8>, i32, i32, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x5xf32>, memref<7x8x5x6xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "depthwise_conv_2d_nhwc_hwcm"}> ({
  ^bb0(%arg254: memref<2x11x25x5xf32>, %arg255: memref<7x8x5x6xf32>, %arg256: memref<2x3x4x5x6xf32>):
    "linalg.depthwise_conv_2d_nhwc_hwcm"(%arg254, %arg255, %arg256) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg257: f32, %arg258: f32, %arg259: f32):
      %112 = "arith.mulf"(%arg257, %arg258) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %113 = "arith.addf"(%arg259, %112) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%113) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map68, #map69, #map70]} : (memref<2x11x25x5xf32>, memref<7x8x5x6xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x5xi8>, memref<7x8x5x6xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> (), sym_name = "depthwise_conv_2d_nhwc_hwcm_q"}> ({
  ^bb0(%arg244: memref<2x11x25x5xi8>, %arg245: memref<7x8x5x6xi8>, %arg246: i32, %arg247: i32, %arg248: memref<2x3x4x5x6xi32>):
    "linalg.depthwise_conv_2d_nhwc_hwcm_q"(%arg244, %arg245, %arg246, %arg247, %arg248) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg249: i8, %arg250: i8, %arg251: i32, %arg252: i32, %arg253: i32):
      %106 = "arith.extsi"(%arg249) : (i8) -> i32
      %107 = "arith.subi"(%106, %arg251) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %108 = "arith.extsi"(%arg250) : (i8) -> i32
      %109 = "arith.subi"(%108, %arg252) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %110 = "arith.muli"(%107, %109) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %111 = "arith.addi"(%arg253, %110) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%111) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map68, #map69, #map38, #map38, #map70]} : (memref<2x11x25x5xi8>, memref<7x8x5x6xi8>, i32, i32, memref<2x3x4x5x6xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x10x22x27xf32>, memref<9x6x7x8xf32>, memref<2x9x3x4x5xf32>) -> (), sym_name = "depthwise_conv_3d_ncdhw_cdhw"}> ({
  ^bb0(%arg238: memref<2x9x10x22x27xf32>, %arg239: memref<9x6x7x8xf32>, %arg240: memref<2x9x3x4x5xf32>):
    "linalg.depthwise_conv_3d_ncdhw_cdhw"(%arg238, %arg239, %arg240) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg241: f32, %arg242: f32, %arg243: f32):
      %104 = "arith.mulf"(%arg241, %arg242) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %105 = "arith.addf"(%arg243, %104) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%105) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map71, #map72, #map73]} : (memref<2x9x10x22x27xf32>, memref<9x6x7x8xf32>, memref<2x9x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x27x9xf32>, memref<6x7x8x9xf32>, memref<2x3x4x5x9xf32>) -> (), sym_name = "depthwise_conv_3d_ndhwc_dhwc"}> ({
  ^bb0(%arg232: memref<2x10x22x27x9xf32>, %arg233: memref<6x7x8x9xf32>, %arg234: memref<2x3x4x5x9xf32>):
    "linalg.depthwise_conv_3d_ndhwc_dhwc"(%arg232, %arg233, %arg234) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg235: f32, %arg236: f32, %arg237: f32):
      %102 = "arith.mulf"(%arg235, %arg236) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %103 = "arith.addf"(%arg237, %102) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%103) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map74, #map75, #map76]} : (memref<2x10x22x27x9xf32>, memref<6x7x8x9xf32>, memref<2x3x4x5x9xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>, memref<2x3x4x5x10x6xf32>) -> (), sym_name = "depthwise_conv_3d_ndhwc_dhwcm"}> ({
  ^bb0(%arg226: memref<2x11x25x29x10xf32>, %arg227: memref<7x8x9x10x6xf32>, %arg228: memref<2x3x4x5x10x6xf32>):
    "linalg.depthwise_conv_3d_ndhwc_dhwcm"(%arg226, %arg227, %arg228) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg229: f32, %arg230: f32, %arg231: f32):
      %100 = "arith.mulf"(%arg229, %arg230) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %101 = "arith.addf"(%arg231, %100) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%101) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map52, #map53, #map77]} : (memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>, memref<2x3x4x5x10x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x11xf32>, memref<5xf32>, memref<2x3x4xf32>) -> (), sym_name = "pooling_ncw_sum"}> ({
  ^bb0(%arg220: memref<2x3x11xf32>, %arg221: memref<5xf32>, %arg222: memref<2x3x4xf32>):
    "linalg.pooling_ncw_sum"(%arg220, %arg221, %arg222) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg223: f32, %arg224: f32, %arg225: f32):
      %99 = "arith.addf"(%arg225, %arg223) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%99) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map78, #map79, #map21]} : (memref<2x3x11xf32>, memref<5xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x11xf32>, memref<5xf32>, memref<2x3x4xf32>) -> (), sym_name = "pooling_ncw_max"}> ({
  ^bb0(%arg214: memref<2x3x11xf32>, %arg215: memref<5xf32>, %arg216: memref<2x3x4xf32>):
    "linalg.pooling_ncw_max"(%arg214, %arg215, %arg216) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg217: f32, %arg218: f32, %arg219: f32):
      %98 = "arith.maximumf"(%arg219, %arg217) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%98) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map78, #map79, #map21]} : (memref<2x3x11xf32>, memref<5xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> (), sym_name = "pooling_nwc_sum"}> ({
  ^bb0(%arg208: memref<2x9x4xf32>, %arg209: memref<5xf32>, %arg210: memref<2x3x4xf32>):
    "linalg.pooling_nwc_sum"(%arg208, %arg209, %arg210) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg211: f32, %arg212: f32, %arg213: f32):
      %97 = "arith.addf"(%arg213, %arg211) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%97) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map79, #map21]} : (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> (), sym_name = "pooling_nwc_max"}> ({
  ^bb0(%arg202: memref<2x9x4xf32>, %arg203: memref<5xf32>, %arg204: memref<2x3x4xf32>):
    "linalg.pooling_nwc_max"(%arg202, %arg203, %arg204) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg205: f32, %arg206: f32, %arg207: f32):
      %96 = "arith.maximumf"(%arg207, %arg205) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%96) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map79, #map21]} : (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> (), sym_name = "pooling_nwc_min"}> ({
  ^bb0(%arg196: memref<2x9x4xf32>, %arg197: memref<5xf32>, %arg198: memref<2x3x4xf32>):
    "linalg.pooling_nwc_min"(%arg196, %arg197, %arg198) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg199: f32, %arg200: f32, %arg201: f32):
      %95 = "arith.minimumf"(%arg201, %arg199) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%95) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map79, #map21]} : (memref<2x9x4xf32>, memref<5xf32>, memref<2x3x4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xi8>, memref<5xi8>, memref<2x3x4xi32>) -> (), sym_name = "pooling_nwc_max_unsigned"}> ({
  ^bb0(%arg190: memref<2x9x4xi8>, %arg191: memref<5xi8>, %arg192: memref<2x3x4xi32>):
    "linalg.pooling_nwc_max_unsigned"(%arg190, %arg191, %arg192) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg193: i8, %arg194: i8, %arg195: i32):
      %93 = "arith.extui"(%arg193) : (i8) -> i32
      %94 = "arith.maxui"(%arg195, %93) : (i32, i32) -> i32
      "linalg.yield"(%94) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map79, #map21]} : (memref<2x9x4xi8>, memref<5xi8>, memref<2x3x4xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x9x4xi8>, memref<5xi8>, memref<2x3x4xi32>) -> (), sym_name = "pooling_nwc_min_unsigned"}> ({
  ^bb0(%arg184: memref<2x9x4xi8>, %arg185: memref<5xi8>, %arg186: memref<2x3x4xi32>):
    "linalg.pooling_nwc_min_unsigned"(%arg184, %arg185, %arg186) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg187: i8, %arg188: i8, %arg189: i32):
      %91 = "arith.extui"(%arg187) : (i8) -> i32
      %92 = "arith.minui"(%arg189, %91) : (i32, i32) -> i32
      "linalg.yield"(%92) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map57, #map79, #map21]} : (memref<2x9x4xi8>, memref<5xi8>, memref<2x3x4xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x12x23xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "pooling_nchw_sum"}> ({
  ^bb0(%arg178: memref<2x3x12x23xf32>, %arg179: memref<6x7xf32>, %arg180: memref<2x3x4x5xf32>):
    "linalg.pooling_nchw_sum"(%arg178, %arg179, %arg180) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg181: f32, %arg182: f32, %arg183: f32):
      %90 = "arith.addf"(%arg183, %arg181) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%90) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map80, #map81, #map66]} : (memref<2x3x12x23xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x12x23xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "pooling_nchw_max"}> ({
  ^bb0(%arg172: memref<2x3x12x23xf32>, %arg173: memref<6x7xf32>, %arg174: memref<2x3x4x5xf32>):
    "linalg.pooling_nchw_max"(%arg172, %arg173, %arg174) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg175: f32, %arg176: f32, %arg177: f32):
      %89 = "arith.maximumf"(%arg177, %arg175) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%89) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map80, #map81, #map66]} : (memref<2x3x12x23xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "pooling_nhwc_sum"}> ({
  ^bb0(%arg166: memref<2x10x22x5xf32>, %arg167: memref<6x7xf32>, %arg168: memref<2x3x4x5xf32>):
    "linalg.pooling_nhwc_sum"(%arg166, %arg167, %arg168) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg169: f32, %arg170: f32, %arg171: f32):
      %88 = "arith.addf"(%arg171, %arg169) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%88) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map81, #map66]} : (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "pooling_nhwc_max"}> ({
  ^bb0(%arg160: memref<2x10x22x5xf32>, %arg161: memref<6x7xf32>, %arg162: memref<2x3x4x5xf32>):
    "linalg.pooling_nhwc_max"(%arg160, %arg161, %arg162) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg163: f32, %arg164: f32, %arg165: f32):
      %87 = "arith.maximumf"(%arg165, %arg163) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%87) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map81, #map66]} : (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> (), sym_name = "pooling_nhwc_min"}> ({
  ^bb0(%arg154: memref<2x10x22x5xf32>, %arg155: memref<6x7xf32>, %arg156: memref<2x3x4x5xf32>):
    "linalg.pooling_nhwc_min"(%arg154, %arg155, %arg156) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg157: f32, %arg158: f32, %arg159: f32):
      %86 = "arith.minimumf"(%arg159, %arg157) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%86) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map81, #map66]} : (memref<2x10x22x5xf32>, memref<6x7xf32>, memref<2x3x4x5xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xi8>, memref<6x7xi8>, memref<2x3x4x5xi32>) -> (), sym_name = "pooling_nhwc_max_unsigned"}> ({
  ^bb0(%arg148: memref<2x10x22x5xi8>, %arg149: memref<6x7xi8>, %arg150: memref<2x3x4x5xi32>):
    "linalg.pooling_nhwc_max_unsigned"(%arg148, %arg149, %arg150) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg151: i8, %arg152: i8, %arg153: i32):
      %84 = "arith.extui"(%arg151) : (i8) -> i32
      %85 = "arith.maxui"(%arg153, %84) : (i32, i32) -> i32
      "linalg.yield"(%85) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map81, #map66]} : (memref<2x10x22x5xi8>, memref<6x7xi8>, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x10x22x5xi8>, memref<6x7xi8>, memref<2x3x4x5xi32>) -> (), sym_name = "pooling_nhwc_min_unsigned"}> ({
  ^bb0(%arg142: memref<2x10x22x5xi8>, %arg143: memref<6x7xi8>, %arg144: memref<2x3x4x5xi32>):
    "linalg.pooling_nhwc_min_unsigned"(%arg142, %arg143, %arg144) <{dilations = dense<[1, 3]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1]> : tensor<2xi64>}> ({
    ^bb0(%arg145: i8, %arg146: i8, %arg147: i32):
      %82 = "arith.extui"(%arg145) : (i8) -> i32
      %83 = "arith.minui"(%arg147, %82) : (i32, i32) -> i32
      "linalg.yield"(%83) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map81, #map66]} : (memref<2x10x22x5xi8>, memref<6x7xi8>, memref<2x3x4x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "pooling_ndhwc_sum"}> ({
  ^bb0(%arg136: memref<2x11x25x29x6xf32>, %arg137: memref<7x8x9xf32>, %arg138: memref<2x3x4x5x6xf32>):
    "linalg.pooling_ndhwc_sum"(%arg136, %arg137, %arg138) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg139: f32, %arg140: f32, %arg141: f32):
      %81 = "arith.addf"(%arg141, %arg139) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%81) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map82, #map83, #map41]} : (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "pooling_ndhwc_max"}> ({
  ^bb0(%arg130: memref<2x11x25x29x6xf32>, %arg131: memref<7x8x9xf32>, %arg132: memref<2x3x4x5x6xf32>):
    "linalg.pooling_ndhwc_max"(%arg130, %arg131, %arg132) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg133: f32, %arg134: f32, %arg135: f32):
      %80 = "arith.maximumf"(%arg135, %arg133) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%80) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map82, #map83, #map41]} : (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> (), sym_name = "pooling_ndhwc_min"}> ({
  ^bb0(%arg124: memref<2x11x25x29x6xf32>, %arg125: memref<7x8x9xf32>, %arg126: memref<2x3x4x5x6xf32>):
    "linalg.pooling_ndhwc_min"(%arg124, %arg125, %arg126) <{dilations = dense<[1, 3, 2]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 1, 3]> : tensor<3xi64>}> ({
    ^bb0(%arg127: f32, %arg128: f32, %arg129: f32):
      %79 = "arith.minimumf"(%arg129, %arg127) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%79) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map82, #map83, #map41]} : (memref<2x11x25x29x6xf32>, memref<7x8x9xf32>, memref<2x3x4x5x6xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>, memref<4xi32>, memref<4xi1>, memref<4xcomplex<f32>>) -> (), sym_name = "elements"}> ({
  ^bb0(%arg51: memref<4xf32>, %arg52: memref<4xi32>, %arg53: memref<4xi1>, %arg54: memref<4xcomplex<f32>>):
    "linalg.abs"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg122: f32, %arg123: f32):
      %78 = "math.absf"(%arg122) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%78) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.ceil"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg120: f32, %arg121: f32):
      %77 = "math.ceil"(%arg120) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%77) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.erf"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg118: f32, %arg119: f32):
      %76 = "math.erf"(%arg118) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%76) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.exp"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg116: f32, %arg117: f32):
      %75 = "math.exp"(%arg116) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%75) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.floor"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg114: f32, %arg115: f32):
      %74 = "math.floor"(%arg114) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%74) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.log"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg112: f32, %arg113: f32):
      %73 = "math.log"(%arg112) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%73) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.negf"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg110: f32, %arg111: f32):
      %72 = "arith.negf"(%arg110) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%72) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.reciprocal"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg108: f32, %arg109: f32):
      %70 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
      %71 = "arith.divf"(%70, %arg108) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%71) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.round"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg106: f32, %arg107: f32):
      %69 = "math.round"(%arg106) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%69) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.rsqrt"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg104: f32, %arg105: f32):
      %68 = "math.rsqrt"(%arg104) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%68) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.sqrt"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg102: f32, %arg103: f32):
      %67 = "math.sqrt"(%arg102) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%67) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.square"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg100: f32, %arg101: f32):
      %66 = "arith.mulf"(%arg100, %arg100) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%66) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.tanh"(%arg51, %arg51) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg98: f32, %arg99: f32):
      %65 = "math.tanh"(%arg98) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%65) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.add"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg95: f32, %arg96: f32, %arg97: f32):
      %64 = "arith.addf"(%arg95, %arg96) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%64) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.sub"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg92: f32, %arg93: f32, %arg94: f32):
      %63 = "arith.subf"(%arg92, %arg93) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%63) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.mul"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg89: f32, %arg90: f32, %arg91: f32):
      %62 = "arith.mulf"(%arg89, %arg90) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%62) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.div"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg86: f32, %arg87: f32, %arg88: f32):
      %61 = "arith.divf"(%arg86, %arg87) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%61) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.powf"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg83: f32, %arg84: f32, %arg85: f32):
      %60 = "math.powf"(%arg83, %arg84) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%60) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.max"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg80: f32, %arg81: f32, %arg82: f32):
      %59 = "arith.maximumf"(%arg80, %arg81) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%59) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.min"(%arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg77: f32, %arg78: f32, %arg79: f32):
      %58 = "arith.minimumf"(%arg77, %arg78) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%58) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.div_unsigned"(%arg52, %arg52, %arg52) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg74: i32, %arg75: i32, %arg76: i32):
      %57 = "arith.divui"(%arg74, %arg75) : (i32, i32) -> i32
      "linalg.yield"(%57) : (i32) -> ()
    }) : (memref<4xi32>, memref<4xi32>, memref<4xi32>) -> ()
    "linalg.max"(%arg52, %arg52, %arg52) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg71: i32, %arg72: i32, %arg73: i32):
      %56 = "arith.maxsi"(%arg71, %arg72) : (i32, i32) -> i32
      "linalg.yield"(%56) : (i32) -> ()
    }) : (memref<4xi32>, memref<4xi32>, memref<4xi32>) -> ()
    "linalg.add"(%arg53, %arg53, %arg53) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg68: i1, %arg69: i1, %arg70: i1):
      %55 = "arith.ori"(%arg68, %arg69) : (i1, i1) -> i1
      "linalg.yield"(%55) : (i1) -> ()
    }) : (memref<4xi1>, memref<4xi1>, memref<4xi1>) -> ()
    "linalg.mul"(%arg54, %arg54, %arg54) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg65: complex<f32>, %arg66: complex<f32>, %arg67: complex<f32>):
      %54 = "complex.mul"(%arg65, %arg66) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%54) : (complex<f32>) -> ()
    }) : (memref<4xcomplex<f32>>, memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) -> ()
    "linalg.select"(%arg53, %arg51, %arg51, %arg51) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg61: i1, %arg62: f32, %arg63: f32, %arg64: f32):
      %53 = "arith.select"(%arg61, %arg62, %arg63) : (i1, f32, f32) -> f32
      "linalg.yield"(%53) : (f32) -> ()
    }) : (memref<4xi1>, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.copy"(%arg52, %arg51) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg59: i32, %arg60: f32):
      %52 = "arith.uitofp"(%arg59) : (i32) -> f32
      "linalg.yield"(%52) : (f32) -> ()
    }) : (memref<4xi32>, memref<4xf32>) -> ()
    "linalg.copy"(%arg51, %arg54) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg57: f32, %arg58: complex<f32>):
      %50 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
      %51 = "complex.create"(%arg57, %50) : (f32, f32) -> complex<f32>
      "linalg.yield"(%51) : (complex<f32>) -> ()
    }) : (memref<4xf32>, memref<4xcomplex<f32>>) -> ()
    "linalg.elementwise"(%arg51, %arg51) <{indexing_maps = [#map, #map], kind = #linalg.elementwise_kind<exp>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg55: f32, %arg56: f32):
      %49 = "math.exp"(%arg55) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%49) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4x8xf32>, memref<8x4xf32>, memref<4xf32>, memref<4x4xf32>, f32, f64, i32) -> (), sym_name = "bodies"}> ({
  ^bb0(%arg14: memref<4x8xf32>, %arg15: memref<8x4xf32>, %arg16: memref<4xf32>, %arg17: memref<4x4xf32>, %arg18: f32, %arg19: f64, %arg20: i32):
    "linalg.generic"(%arg14, %arg16) <{doc = "rows", indexing_maps = [#map2, #map4], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], library_call = "rows", operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg49: f32, %arg50: f32):
      %45 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %46 = "arith.index_cast"(%45) : (index) -> i32
      %47 = "math.fpowi"(%arg49, %46) <{fastmath = #arith.fastmath<none>}> : (f32, i32) -> f32
      %48 = "arith.addf"(%47, %arg50) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%48) : (f32) -> ()
    }) {note} : (memref<4x8xf32>, memref<4xf32>) -> ()
    "linalg.map"(%arg16, %arg16, %arg16) ({
    ^bb0(%arg46: f32, %arg47: f32, %arg48: f32):
      %44 = "arith.addf"(%arg46, %arg47) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%44) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    "linalg.map"(%arg16, %arg16) ({
    ^bb0(%arg44: f32, %arg45: f32):
      %43 = "arith.mulf"(%arg44, %arg18) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%43) : (f32) -> ()
    }) : (memref<4xf32>, memref<4xf32>) -> ()
    "linalg.reduce"(%arg14, %arg16) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg42: f32, %arg43: f32):
      %42 = "arith.addf"(%arg43, %arg42) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%42) : (f32) -> ()
    }) : (memref<4x8xf32>, memref<4xf32>) -> ()
    "linalg.reduce"(%arg15, %arg16) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg40: f32, %arg41: f32):
      "linalg.yield"(%arg40) : (f32) -> ()
    }) : (memref<8x4xf32>, memref<4xf32>) -> ()
    "linalg.transpose"(%arg14, %arg15) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg38: f32, %arg39: f32):
      "linalg.yield"(%arg38) : (f32) -> ()
    }) : (memref<4x8xf32>, memref<8x4xf32>) -> ()
    "linalg.broadcast"(%arg16, %arg14) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg36: f32, %arg37: f32):
      "linalg.yield"(%arg36) : (f32) -> ()
    }) : (memref<4xf32>, memref<4x8xf32>) -> ()
    "linalg.fill"(%arg18, %arg16) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg34: f32, %arg35: f32):
      "linalg.yield"(%arg34) : (f32) -> ()
    }) : (f32, memref<4xf32>) -> ()
    "linalg.fill_rng_2d"(%arg19, %arg19, %arg20, %arg14) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg30: f64, %arg31: f64, %arg32: i32, %arg33: f32):
      %14 = "arith.constant"() <{value = 2147483647 : i64}> : () -> i64
      %15 = "arith.sitofp"(%14) : (i64) -> f64
      %16 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %17 = "arith.index_cast"(%16) : (index) -> i32
      %18 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %19 = "arith.index_cast"(%18) : (index) -> i32
      %20 = "arith.addi"(%19, %arg32) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %21 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %22 = "arith.trunci"(%21) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %23 = "arith.muli"(%20, %22) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %24 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %25 = "arith.trunci"(%24) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %26 = "arith.addi"(%23, %25) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %27 = "arith.addi"(%17, %26) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %28 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %29 = "arith.trunci"(%28) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %30 = "arith.muli"(%27, %29) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %31 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %32 = "arith.trunci"(%31) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %33 = "arith.addi"(%30, %32) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %34 = "arith.sitofp"(%33) : (i32) -> f64
      %35 = "arith.addf"(%15, %34) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %36 = "arith.subf"(%arg31, %arg30) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %37 = "arith.constant"() <{value = 2.3283063999999999E-10 : f64}> : () -> f64
      %38 = "arith.mulf"(%36, %37) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %39 = "arith.mulf"(%35, %38) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %40 = "arith.addf"(%39, %arg30) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %41 = "arith.truncf"(%40) : (f64) -> f32
      "linalg.yield"(%41) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map84, #map84, #map84, #map2]} : (f64, f64, i32, memref<4x8xf32>) -> ()
    "linalg.matmul"(%arg15, %arg15, %arg17) <{indexing_maps = [#map85, #map16, #map8], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg27: f32, %arg28: f32, %arg29: f32):
      %12 = "arith.mulf"(%arg27, %arg28) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %13 = "arith.addf"(%arg29, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%13) : (f32) -> ()
    }) : (memref<8x4xf32>, memref<8x4xf32>, memref<4x4xf32>) -> ()
    "linalg.contract"(%arg14, %arg14, %arg17) <{indexing_maps = [#map7, #map86, #map8], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg24: f32, %arg25: f32, %arg26: f32):
      %10 = "arith.mulf"(%arg24, %arg25) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %11 = "arith.addf"(%arg26, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%11) : (f32) -> ()
    }) : (memref<4x8xf32>, memref<4x8xf32>, memref<4x4xf32>) -> ()
    "linalg.elementwise"(%arg15, %arg16, %arg14) <{indexing_maps = [#map5, #map4, #map2], kind = #linalg.elementwise_kind<sub>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg21: f32, %arg22: f32, %arg23: f32):
      %9 = "arith.subf"(%arg21, %arg22) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%9) : (f32) -> ()
    }) : (memref<8x4xf32>, memref<4xf32>, memref<4x8xf32>) -> ()
    "linalg.softmax"(%arg14, %arg14) <{dimension = 1 : i64}> : (memref<4x8xf32>, memref<4x8xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x7xf32>, tensor<2x4x4xf32>, tensor<4x?x?xf32>, f32, index) -> (), sym_name = "tensors"}> ({
  ^bb0(%arg5: tensor<4x7xf32>, %arg6: tensor<2x4x4xf32>, %arg7: tensor<4x?x?xf32>, %arg8: f32, %arg9: index):
    %3 = "linalg.fill"(%arg8, %arg5) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg12: f32, %arg13: f32):
      "linalg.yield"(%arg12) : (f32) -> ()
    }) : (f32, tensor<4x7xf32>) -> tensor<4x7xf32>
    %4 = "linalg.softmax"(%3, %arg5) <{dimension = 0 : i64}> : (tensor<4x7xf32>, tensor<4x7xf32>) -> tensor<4x7xf32>
    %5 = "linalg.pack"(%arg5, %arg6, %arg8) <{inner_dims_pos = array<i64: 1>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 4>}> : (tensor<4x7xf32>, tensor<2x4x4xf32>, f32) -> tensor<2x4x4xf32>
    %6 = "linalg.unpack"(%arg7, %arg5, %arg9) <{inner_dims_pos = array<i64: 1>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<4x?x?xf32>, tensor<4x7xf32>, index) -> tensor<4x7xf32>
    %7 = "linalg.map"(%arg5, %arg5) ({
    ^bb0(%arg10: f32, %arg11: f32):
      %8 = "math.exp"(%arg10) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%8) : (f32) -> ()
    }) : (tensor<4x7xf32>, tensor<4x7xf32>) -> tensor<4x7xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3x3x5xf32>, tensor<6x6x5x2xf32>, tensor<1x10x10x5xf32>, tensor<6x6x2x2x1x5xf32>, tensor<1x8x8x5xf32>) -> (), sym_name = "winograd"}> ({
  ^bb0(%arg0: tensor<2x3x3x5xf32>, %arg1: tensor<6x6x5x2xf32>, %arg2: tensor<1x10x10x5xf32>, %arg3: tensor<6x6x2x2x1x5xf32>, %arg4: tensor<1x8x8x5xf32>):
    %0 = "linalg.winograd_filter_transform"(%arg0, %arg1) <{fmr = 1 : i32}> : (tensor<2x3x3x5xf32>, tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
    %1 = "linalg.winograd_input_transform"(%arg2, %arg3) <{fmr = 1 : i32}> : (tensor<1x10x10x5xf32>, tensor<6x6x2x2x1x5xf32>) -> tensor<6x6x2x2x1x5xf32>
    %2 = "linalg.winograd_output_transform"(%arg3, %arg4) <{fmr = 1 : i32}> : (tensor<6x6x2x2x1x5xf32>, tensor<1x8x8x5xf32>) -> tensor<1x8x8x5xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

