// Prints a hash of each function's results, on numbers near ties and limits and on others.
#include <stdint.h>
#include <stdio.h>

typedef uint32_t Function(uint32_t, uint32_t);
Function narrow_integers, narrow_floats, divisions;

static void sweep(const char *name, Function *function) {
  const uint32_t endings[] = {0, 1, 0x7FF, 0x800, 0x801, 0xFFF};
  uint64_t hash = 0;
  uint32_t other = 1;
  for (uint32_t start = 0; start < 1 << 20; start++) {
    for (int i = 0; i < 6; i++) {
      other = other * 1664525 + 1013904223;
      hash = hash * 1000003 + function(start << 12 | endings[i], (int32_t)other >> (start % 29));
    }
  }
  printf("%s %llx\n", name, (unsigned long long)hash);
}

int main(void) {
  sweep("narrow_integers", narrow_integers);
  sweep("narrow_floats", narrow_floats);
  sweep("divisions", divisions);
}
