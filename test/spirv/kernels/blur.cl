// Images and samplers.
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void blur(read_only image2d_t from, write_only image2d_t to, read_only image3d_t volume, sampler_t smooth) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  if (at.x >= get_image_width(from) || at.y >= get_image_height(to))
    return;
  float4 sum = read_imagef(volume, smooth, (float4)(0.5f)) + convert_float4(read_imageui(from, at));
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      sum += read_imagef(from, nearest, at + (int2)(dx, dy));
  write_imagef(to, at, sum / (9 + get_image_channel_order(from) + get_image_channel_data_type(from)));
}
