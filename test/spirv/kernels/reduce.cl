// Atomics, work-group functions, asynchronous copies and generic pointers.
__attribute__((noinline)) int first(int *anywhere) {
  global int *far = to_global(anywhere);
  return far ? far[1] : *anywhere;
}

kernel void reduce(global int *data, local int *scratch, volatile global atomic_int *total, global atomic_flag *lock) {
  size_t lane = get_local_id(0), lanes = get_local_size(0);
  event_t copied = async_work_group_copy(scratch, data + get_group_id(0) * lanes, lanes, 0);
  wait_group_events(1, &copied);
  for (size_t step = lanes / 2; step > 0; step >>= 1) {
    if (lane < step)
      scratch[lane] += scratch[lane + step];
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
  }
  int mine = work_group_scan_inclusive_add(first(scratch)) + work_group_reduce_max(first(data));
  if (work_group_any(mine > 3) && work_group_all(mine < 99))
    mine = work_group_broadcast(mine, 0);
  int seen = atomic_load(total);
  while (!atomic_compare_exchange_strong(total, &seen, seen + mine)) {}
  if (!atomic_flag_test_and_set(lock)) {
    atomic_store_explicit(total, 1, memory_order_release, memory_scope_device);
    atomic_flag_clear(lock);
  }
  atomic_min(data, atomic_cmpxchg(scratch, 1, 2) + atomic_xchg(data + 1, get_work_dim()));
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  data[2] = (data + lane == data + mine) + ((size_t)data & 15) + *(global int *)(size_t)mine;
}
