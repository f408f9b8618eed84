#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map7 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @dot(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: memref<f32>) {
    linalg.dot ins(%arg0, %arg1 : memref<2xf32>, memref<2xf32>) outs(%arg2 : memref<f32>)
    return
  }
  func.func @matvec(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2xf32>) {
    linalg.matvec ins(%arg0, %arg1 : memref<2x3xf32>, memref<3xf32>) outs(%arg2 : memref<2xf32>)
    return
  }
  func.func @vecmat(%arg0: memref<3xf32>, %arg1: memref<3x2xf32>, %arg2: memref<2xf32>) {
    linalg.vecmat ins(%arg0, %arg1 : memref<3xf32>, memref<3x2xf32>) outs(%arg2 : memref<2xf32>)
    return
  }
  func.func @batch_matvec(%arg0: memref<2x3x4xf32>, %arg1: memref<2x4xf32>, %arg2: memref<2x3xf32>) {
    linalg.batch_matvec ins(%arg0, %arg1 : memref<2x3x4xf32>, memref<2x4xf32>) outs(%arg2 : memref<2x3xf32>)
    return
  }
  func.func @batch_vecmat(%arg0: memref<2x4xf32>, %arg1: memref<2x4x3xf32>, %arg2: memref<2x3xf32>) {
    linalg.batch_vecmat ins(%arg0, %arg1 : memref<2x4xf32>, memref<2x4x3xf32>) outs(%arg2 : memref<2x3xf32>)
    return
  }
  func.func @mmt4d(%arg0: memref<2x4x5x7xf32>, %arg1: memref<3x4x6x7xf32>, %arg2: memref<2x3x5x6xf32>) {
    linalg.mmt4d ins(%arg0, %arg1 : memref<2x4x5x7xf32>, memref<3x4x6x7xf32>) outs(%arg2 : memref<2x3x5x6xf32>)
    return
  }
  func.func @batch_mmt4d(%arg0: memref<2x3x5x6x8xf32>, %arg1: memref<2x4x5x7x8xf32>, %arg2: memref<2x3x4x6x7xf32>) {
    linalg.batch_mmt4d ins(%arg0, %arg1 : memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>) outs(%arg2 : memref<2x3x4x6x7xf32>)
    return
  }
  func.func @quantized_matmul(%arg0: memref<2x4xi8>, %arg1: memref<4x3xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3xi32>) {
    linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<2x4xi8>, memref<4x3xi8>, i32, i32) outs(%arg4 : memref<2x3xi32>)
    return
  }
  func.func @quantized_batch_matmul(%arg0: memref<2x3x5xi8>, %arg1: memref<2x5x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4xi32>) {
    linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32) outs(%arg4 : memref<2x3x4xi32>)
    return
  }
  func.func @matmul(%arg0: memref<2x4xf32>, %arg1: memref<4x3xf32>, %arg2: memref<2x3xf32>) {
    linalg.matmul ins(%arg0, %arg1 : memref<2x4xf32>, memref<4x3xf32>) outs(%arg2 : memref<2x3xf32>)
    return
  }
  func.func @batch_matmul(%arg0: memref<2x3x5xf32>, %arg1: memref<2x5x4xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.batch_matmul ins(%arg0, %arg1 : memref<2x3x5xf32>, memref<2x5x4xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @batch_reduce_matmul(%arg0: memref<2x3x5xf32>, %arg1: memref<2x5x4xf32>, %arg2: memref<3x4xf32>) {
    linalg.batch_reduce_matmul ins(%arg0, %arg1 : memref<2x3x5xf32>, memref<2x5x4xf32>) outs(%arg2 : memref<3x4xf32>)
    return
  }
  func.func @conv_1d(%arg0: memref<4xf32>, %arg1: memref<3xf32>, %arg2: memref<2xf32>) {
    linalg.conv_1d ins(%arg0, %arg1 : memref<4xf32>, memref<3xf32>) outs(%arg2 : memref<2xf32>)
    return
  }
  func.func @conv_2d(%arg0: memref<5x7xf32>, %arg1: memref<4x5xf32>, %arg2: memref<2x3xf32>) {
    linalg.conv_2d ins(%arg0, %arg1 : memref<5x7xf32>, memref<4x5xf32>) outs(%arg2 : memref<2x3xf32>)
    return
  }
  func.func @conv_3d(%arg0: memref<6x8x10xf32>, %arg1: memref<5x6x7xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.conv_3d ins(%arg0, %arg1 : memref<6x8x10xf32>, memref<5x6x7xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @conv_1d_ncw_fcw(%arg0: memref<2x5x12xf32>, %arg1: memref<3x5x6xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x5x12xf32>, memref<3x5x6xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @conv_1d_nwc_wcf(%arg0: memref<2x9x6xf32>, %arg1: memref<5x6x4xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x6xf32>, memref<5x6x4xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @conv_2d_nchw_fchw(%arg0: memref<2x6x13x26xf32>, %arg1: memref<3x6x7x8xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.conv_2d_nchw_fchw {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x6x13x26xf32>, memref<3x6x7x8xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @conv_2d_nchw_fchw_q(%arg0: memref<2x6x13x26xi8>, %arg1: memref<3x6x7x8xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5xi32>) {
    linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x6x13x26xi8>, memref<3x6x7x8xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5xi32>)
    return
  }
  func.func @conv_2d_ngchw_fgchw(%arg0: memref<2x3x7x16x30xf32>, %arg1: memref<4x3x7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x7x16x30xf32>, memref<4x3x7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @conv_2d_ngchw_gfchw(%arg0: memref<2x3x7x16x30xf32>, %arg1: memref<3x4x7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x7x16x30xf32>, memref<3x4x7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @conv_2d_ngchw_gfchw_q(%arg0: memref<2x3x7x16x30xi8>, %arg1: memref<3x4x7x8x9xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5x6xi32>) {
    linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x3x7x16x30xi8>, memref<3x4x7x8x9xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5x6xi32>)
    return
  }
  func.func @conv_2d_nhwc_fhwc(%arg0: memref<2x10x22x8xf32>, %arg1: memref<5x6x7x8xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x8xf32>, memref<5x6x7x8xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @conv_2d_nhwc_fhwc_q(%arg0: memref<2x10x22x8xi8>, %arg1: memref<5x6x7x8xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5xi32>) {
    linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x10x22x8xi8>, memref<5x6x7x8xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5xi32>)
    return
  }
  func.func @conv_2d_nhwc_hwcf(%arg0: memref<2x10x22x8xf32>, %arg1: memref<6x7x8x5xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x8xf32>, memref<6x7x8x5xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @conv_2d_nhwc_hwcf_q(%arg0: memref<2x10x22x8xi8>, %arg1: memref<6x7x8x5xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5xi32>) {
    linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x10x22x8xi8>, memref<6x7x8x5xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5xi32>)
    return
  }
  func.func @conv_2d_nhwgc_gfhwc(%arg0: memref<2x11x25x5x9xf32>, %arg1: memref<5x6x7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x25x5x9xf32>, memref<5x6x7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @conv_2d_nhwgc_gfhwc_q(%arg0: memref<2x11x25x5x9xi8>, %arg1: memref<5x6x7x8x9xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5x6xi32>) {
    linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x25x5x9xi8>, memref<5x6x7x8x9xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5x6xi32>)
    return
  }
  func.func @conv_3d_ncdhw_fcdhw(%arg0: memref<2x7x14x29x34xf32>, %arg1: memref<3x7x8x9x10xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x7x14x29x34xf32>, memref<3x7x8x9x10xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @conv_3d_ndhwc_dhwcf(%arg0: memref<2x11x25x29x10xf32>, %arg1: memref<7x8x9x10x6xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @conv_3d_ndhwc_dhwcf_q(%arg0: memref<2x11x25x29x10xi8>, %arg1: memref<7x8x9x10x6xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5x6xi32>) {
    linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x25x29x10xi8>, memref<7x8x9x10x6xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5x6xi32>)
    return
  }
  func.func @depthwise_conv_1d_ncw_cw(%arg0: memref<2x4x9xf32>, %arg1: memref<4x5xf32>, %arg2: memref<2x4x3xf32>) {
    linalg.depthwise_conv_1d_ncw_cw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x4x9xf32>, memref<4x5xf32>) outs(%arg2 : memref<2x4x3xf32>)
    return
  }
  func.func @depthwise_conv_1d_nwc_wc(%arg0: memref<2x9x4xf32>, %arg1: memref<5x4xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xf32>, memref<5x4xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @depthwise_conv_1d_nwc_wcm(%arg0: memref<2x10x4xf32>, %arg1: memref<6x4x5xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x10x4xf32>, memref<6x4x5xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @depthwise_conv_2d_nchw_chw(%arg0: memref<2x5x10x22xf32>, %arg1: memref<5x6x7xf32>, %arg2: memref<2x5x3x4xf32>) {
    linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x5x10x22xf32>, memref<5x6x7xf32>) outs(%arg2 : memref<2x5x3x4xf32>)
    return
  }
  func.func @depthwise_conv_2d_nhwc_hwc(%arg0: memref<2x10x22x5xf32>, %arg1: memref<6x7x5xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xf32>, memref<6x7x5xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @depthwise_conv_2d_nhwc_hwc_q(%arg0: memref<2x10x22x5xi8>, %arg1: memref<6x7x5xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5xi32>) {
    linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x10x22x5xi8>, memref<6x7x5xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5xi32>)
    return
  }
  func.func @depthwise_conv_2d_nhwc_hwcm(%arg0: memref<2x11x25x5xf32>, %arg1: memref<7x8x5x6xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x25x5xf32>, memref<7x8x5x6xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @depthwise_conv_2d_nhwc_hwcm_q(%arg0: memref<2x11x25x5xi8>, %arg1: memref<7x8x5x6xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x4x5x6xi32>) {
    linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x25x5xi8>, memref<7x8x5x6xi8>, i32, i32) outs(%arg4 : memref<2x3x4x5x6xi32>)
    return
  }
  func.func @depthwise_conv_3d_ncdhw_cdhw(%arg0: memref<2x9x10x22x27xf32>, %arg1: memref<9x6x7x8xf32>, %arg2: memref<2x9x3x4x5xf32>) {
    linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x9x10x22x27xf32>, memref<9x6x7x8xf32>) outs(%arg2 : memref<2x9x3x4x5xf32>)
    return
  }
  func.func @depthwise_conv_3d_ndhwc_dhwc(%arg0: memref<2x10x22x27x9xf32>, %arg1: memref<6x7x8x9xf32>, %arg2: memref<2x3x4x5x9xf32>) {
    linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x10x22x27x9xf32>, memref<6x7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x9xf32>)
    return
  }
  func.func @depthwise_conv_3d_ndhwc_dhwcm(%arg0: memref<2x11x25x29x10xf32>, %arg1: memref<7x8x9x10x6xf32>, %arg2: memref<2x3x4x5x10x6xf32>) {
    linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x25x29x10xf32>, memref<7x8x9x10x6xf32>) outs(%arg2 : memref<2x3x4x5x10x6xf32>)
    return
  }
  func.func @pooling_ncw_sum(%arg0: memref<2x3x11xf32>, %arg1: memref<5xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_ncw_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<5xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @pooling_ncw_max(%arg0: memref<2x3x11xf32>, %arg1: memref<5xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<5xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @pooling_nwc_sum(%arg0: memref<2x9x4xf32>, %arg1: memref<5xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xf32>, memref<5xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @pooling_nwc_max(%arg0: memref<2x9x4xf32>, %arg1: memref<5xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xf32>, memref<5xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @pooling_nwc_min(%arg0: memref<2x9x4xf32>, %arg1: memref<5xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xf32>, memref<5xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
  func.func @pooling_nwc_max_unsigned(%arg0: memref<2x9x4xi8>, %arg1: memref<5xi8>, %arg2: memref<2x3x4xi32>) {
    linalg.pooling_nwc_max_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xi8>, memref<5xi8>) outs(%arg2 : memref<2x3x4xi32>)
    return
  }
  func.func @pooling_nwc_min_unsigned(%arg0: memref<2x9x4xi8>, %arg1: memref<5xi8>, %arg2: memref<2x3x4xi32>) {
    linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x9x4xi8>, memref<5xi8>) outs(%arg2 : memref<2x3x4xi32>)
    return
  }
  func.func @pooling_nchw_sum(%arg0: memref<2x3x12x23xf32>, %arg1: memref<6x7xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.pooling_nchw_sum {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x12x23xf32>, memref<6x7xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @pooling_nchw_max(%arg0: memref<2x3x12x23xf32>, %arg1: memref<6x7xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.pooling_nchw_max {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x12x23xf32>, memref<6x7xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @pooling_nhwc_sum(%arg0: memref<2x10x22x5xf32>, %arg1: memref<6x7xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.pooling_nhwc_sum {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xf32>, memref<6x7xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @pooling_nhwc_max(%arg0: memref<2x10x22x5xf32>, %arg1: memref<6x7xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.pooling_nhwc_max {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xf32>, memref<6x7xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @pooling_nhwc_min(%arg0: memref<2x10x22x5xf32>, %arg1: memref<6x7xf32>, %arg2: memref<2x3x4x5xf32>) {
    linalg.pooling_nhwc_min {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xf32>, memref<6x7xf32>) outs(%arg2 : memref<2x3x4x5xf32>)
    return
  }
  func.func @pooling_nhwc_max_unsigned(%arg0: memref<2x10x22x5xi8>, %arg1: memref<6x7xi8>, %arg2: memref<2x3x4x5xi32>) {
    linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xi8>, memref<6x7xi8>) outs(%arg2 : memref<2x3x4x5xi32>)
    return
  }
  func.func @pooling_nhwc_min_unsigned(%arg0: memref<2x10x22x5xi8>, %arg1: memref<6x7xi8>, %arg2: memref<2x3x4x5xi32>) {
    linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 3]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x22x5xi8>, memref<6x7xi8>) outs(%arg2 : memref<2x3x4x5xi32>)
    return
  }
  func.func @pooling_ndhwc_sum(%arg0: memref<2x11x25x29x6xf32>, %arg1: memref<7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.pooling_ndhwc_sum {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x25x29x6xf32>, memref<7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @pooling_ndhwc_max(%arg0: memref<2x11x25x29x6xf32>, %arg1: memref<7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.pooling_ndhwc_max {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x25x29x6xf32>, memref<7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @pooling_ndhwc_min(%arg0: memref<2x11x25x29x6xf32>, %arg1: memref<7x8x9xf32>, %arg2: memref<2x3x4x5x6xf32>) {
    linalg.pooling_ndhwc_min {dilations = dense<[1, 3, 2]> : tensor<3xi64>, strides = dense<[2, 1, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x25x29x6xf32>, memref<7x8x9xf32>) outs(%arg2 : memref<2x3x4x5x6xf32>)
    return
  }
  func.func @elements(%arg0: memref<4xf32>, %arg1: memref<4xi32>, %arg2: memref<4xi1>, %arg3: memref<4xcomplex<f32>>) {
    linalg.abs ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.ceil ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.erf ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.exp ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.floor ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.log ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.negf ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.reciprocal ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.round ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.rsqrt ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.sqrt ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.square ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.tanh ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.add ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.sub ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.mul ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.div ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.powf ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.max ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.min ins(%arg0, %arg0 : memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.div_unsigned ins(%arg1, %arg1 : memref<4xi32>, memref<4xi32>) outs(%arg1 : memref<4xi32>)
    linalg.max ins(%arg1, %arg1 : memref<4xi32>, memref<4xi32>) outs(%arg1 : memref<4xi32>)
    linalg.add ins(%arg2, %arg2 : memref<4xi1>, memref<4xi1>) outs(%arg2 : memref<4xi1>)
    linalg.mul ins(%arg3, %arg3 : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%arg3 : memref<4xcomplex<f32>>)
    linalg.select ins(%arg2, %arg0, %arg0 : memref<4xi1>, memref<4xf32>, memref<4xf32>) outs(%arg0 : memref<4xf32>)
    linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1 : memref<4xi32>) outs(%arg0 : memref<4xf32>)
    linalg.copy ins(%arg0 : memref<4xf32>) outs(%arg3 : memref<4xcomplex<f32>>)
    linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    return
  }
  func.func @bodies(%arg0: memref<4x8xf32>, %arg1: memref<8x4xf32>, %arg2: memref<4xf32>, %arg3: memref<4x4xf32>, %arg4: f32, %arg5: f64, %arg6: i32) {
    linalg.generic {doc = "rows", indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"], library_call = "rows"} ins(%arg0 : memref<4x8xf32>) outs(%arg2 : memref<4xf32>) attrs =  {note} {
    ^bb0(%in: f32, %out: f32):
      %0 = linalg.index 1 : index
      %1 = arith.index_cast %0 : index to i32
      %2 = math.fpowi %in, %1 : f32, i32
      %3 = arith.addf %2, %out : f32
      linalg.yield %3 : f32
    }
    linalg.map { arith.addf } ins(%arg2, %arg2 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.map ins(%arg2 : memref<4xf32>) outs(%arg2 : memref<4xf32>)
      (%in: f32, %init: f32) {
        %0 = arith.mulf %in, %arg4 : f32
        linalg.yield %0 : f32
      }
    linalg.reduce { arith.addf } ins(%arg0 : memref<4x8xf32>) outs(%arg2 : memref<4xf32>) dimensions = [1] 
    linalg.reduce ins(%arg1 : memref<8x4xf32>) outs(%arg2 : memref<4xf32>) dimensions = [0] 
      (%in: f32, %init: f32) {
        linalg.yield %in : f32
      }
    linalg.transpose ins(%arg0 : memref<4x8xf32>) outs(%arg1 : memref<8x4xf32>) permutation = [1, 0] 
    linalg.broadcast ins(%arg2 : memref<4xf32>) outs(%arg0 : memref<4x8xf32>) dimensions = [1] 
    linalg.fill ins(%arg4 : f32) outs(%arg2 : memref<4xf32>)
    linalg.fill_rng_2d ins(%arg5, %arg5, %arg6 : f64, f64, i32) outs(%arg0 : memref<4x8xf32>)
    linalg.matmul indexing_maps = [#map2, #map3, #map4] ins(%arg1, %arg1 : memref<8x4xf32>, memref<8x4xf32>) outs(%arg3 : memref<4x4xf32>)
    linalg.contract indexing_maps = [#map5, #map6, #map4] ins(%arg0, %arg0 : memref<4x8xf32>, memref<4x8xf32>) outs(%arg3 : memref<4x4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#map7, #map1, #map] ins(%arg1, %arg2 : memref<8x4xf32>, memref<4xf32>) outs(%arg0 : memref<4x8xf32>)
    linalg.softmax dimension(1) ins(%arg0 : memref<4x8xf32>) outs(%arg0 : memref<4x8xf32>)
    return
  }
  func.func @tensors(%arg0: tensor<4x7xf32>, %arg1: tensor<2x4x4xf32>, %arg2: tensor<4x?x?xf32>, %arg3: f32, %arg4: index) {
    %0 = linalg.fill ins(%arg3 : f32) outs(%arg0 : tensor<4x7xf32>) -> tensor<4x7xf32>
    %1 = linalg.softmax dimension(0) ins(%0 : tensor<4x7xf32>) outs(%arg0 : tensor<4x7xf32>) -> tensor<4x7xf32>
    %pack = linalg.pack %arg0 padding_value(%arg3 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<4x7xf32> -> tensor<2x4x4xf32>
    %unpack = linalg.unpack %arg2 inner_dims_pos = [1] inner_tiles = [%arg4] into %arg0 : tensor<4x?x?xf32> -> tensor<4x7xf32>
    %mapped = linalg.map { math.exp } ins(%arg0 : tensor<4x7xf32>) outs(%arg0 : tensor<4x7xf32>)
    return
  }
  func.func @winograd(%arg0: tensor<2x3x3x5xf32>, %arg1: tensor<6x6x5x2xf32>, %arg2: tensor<1x10x10x5xf32>, %arg3: tensor<6x6x2x2x1x5xf32>, %arg4: tensor<1x8x8x5xf32>) {
    %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg0 : tensor<2x3x3x5xf32>) outs(%arg1 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
    %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg2 : tensor<1x10x10x5xf32>) outs(%arg3 : tensor<6x6x2x2x1x5xf32>) -> tensor<6x6x2x2x1x5xf32>
    %2 = linalg.winograd_output_transform fmr(F_4_3) ins(%arg3 : tensor<6x6x2x2x1x5xf32>) outs(%arg4 : tensor<1x8x8x5xf32>) -> tensor<1x8x8x5xf32>
    return
  }
}

