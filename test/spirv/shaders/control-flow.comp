// Switches, early exits from loops, and conditions that short-circuit.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.LoopMerge
// CHECK: spirv.Switch
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int values[]; };

int collatz(int n) {
  int steps = 0;
  do {
    n = (n & 1) == 0 ? n / 2 : 3 * n + 1;
  } while (n > 1 && ++steps < 100);
  return steps;
}

int sign_of(int n) {
  if (n < 0) return -1; else return 1;
}

int classify(uint n) {
  switch (n) {
    case 0: return 1;
    case 4000000000u: return 2;
    default: return 3;
  }
}

int first_positive() {
  for (int i = 0;; i++) if (values[i] > 0) return i;
}

int once(int n) {
  do { n++; break; } while (true);
  for (;;) return n;
}

void main() {
  int sum = 0;
  for (int i = 0; i < 16 && values[i] != 0; i += i > 4 ? collatz(i) : 1) {
    if (values[i] < 0 || collatz(values[i]) > 50) continue;
    switch (values[i] % 5) {
      case -1:
      case 1: sum += 1;
      default: sum += 2;
      case 2: sum *= 2; break;
      case 3: continue;
      case 4: if (sum > 9) break; while (sum < 9) { if (++sum == values[0]) break; }
    }
    if (sum > 1000) break;
  }
  switch (sum) { default: sum--; }
  switch (sum) { case 1: sum++; case 2: sum <<= 1; break; case 3: break; }
  values[0] = sum + sign_of(sum) + classify(sum) + first_positive() + once(sum);
}
