// Structs: nested, packed, self-referring, copied, zeroed and constant.
typedef struct { float4 position, velocity; float mass; int tags[3]; } Particle;
typedef struct __attribute__((packed)) { char kind; int count; short flags; } Header;
typedef struct Node { global struct Node *next; float weight; } Node;
typedef struct { float strength; int2 range; char code[3]; } Field;
typedef union { float real; uint bits; } Word;

constant Field fields[2] = {{9.8f, (int2)(1, 2), {1, 2, 3}}, {0.0f, (int2)(0, 0), {0, 0, 0}}};
global int launches = 7;
global int *global cursor = &launches;
global Particle spare;

__attribute__((noinline)) Particle advance(Particle p, float dt) {
  p.position += p.velocity * dt;
  p.tags[p.tags[0] & 1] = 1;
  return p;
}

kernel void move(global Particle *all, global Header *header, global Node *list, float dt, Field extra) {
  size_t i = get_global_id(0);
  float bins[16];
  for (int j = 0; j < 16; j++)
    bins[j] = j * dt;
  int order[5] = {4, 2, 0, 3, 1};
  float4 pull = 0;
  for (int j = 0; j < header->count; j++) {
    float4 d = all[j].position - all[i].position;
    pull += normalize(d) * all[j].mass / (dot(d, d) + 0.01f);
    bins[j & 15] += length(cross(d, pull));
  }
  for (global Node *at = list; at; at = at->next)
    pull.x += at->weight;
  Word w = {.real = bins[order[i % 5]]};
  all[i].velocity += pull * fields[i & 1].strength * extra.strength;
  all[i] = advance(all[i], dt);
  spare = all[0];
  header->flags = w.bits >> (*cursor + launches);
}
