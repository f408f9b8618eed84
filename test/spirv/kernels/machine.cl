// Unstructured control flow: a switch in a loop, with early exits, and printing.
constant uchar widths[] = {1, 2, 2, 4, 1, 3};

__attribute__((noinline)) bool halts(long state, bool strict) { return strict ? state == 0 : state < 0; }

kernel __attribute__((vec_type_hint(int4), work_group_size_hint(4, 1, 1)))
void interpret(constant uchar *code, global long *out, int limit) {
  long stack[8], state = get_global_id(0);
  int top = 0;
  for (int at = 0; at < limit; at += widths[code[at] % 6]) {
    switch (code[at]) {
    case 0: stack[top++ & 7] = state; break;
    case 1:
    case 9: state += stack[--top & 7]; break;
    case 2: state = state & 1 ? 3 * state + 1 : state / 2; continue;
    case 3: goto done;
    case 200: return;
    default: printf("bad code %d at %v2hlf in %s\n", code[at], (float2)(at, top), "interpret");
    }
    switch (state) {
    case -1: out[1] = 5; break;
    case 0x100000000: out[2] = top; break;
    case 77: out[at] = 0; break;
    }
    if (halts(state, top > 2))
      break;
  }
done:
  out[0] = state;
}
