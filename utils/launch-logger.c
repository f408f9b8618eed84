/* Stands in for libomptarget in check-omp.py: logs each launch with all that its mappers push, then refuses it.
   Addresses vary from run to run, so an entry's begin is logged as its distance from the base. */
#include <stdio.h>

enum { POINTER_AND_OBJECT = 0x10 };

struct handle {
  FILE *log;
  long count;
};

typedef void mapper(struct handle *handle, char *base, char *begin, long size, long type, void *name);

struct launch {
  int version, count;
  char **bases, **begins;
  long *sizes, *types;
  void *names;
  mapper **mappers;
  long trips, flags;
  int teams[3], threads[3];
};

long __tgt_mapper_num_components(struct handle *handle) { return handle->count; }

void __tgt_push_mapper_component(struct handle *handle, char *base, char *begin, long size, long type, void *name) {
  char *start = type & POINTER_AND_OBJECT ? *(char **)base : base;
  fprintf(handle->log, " | type %#lx size %ld at %td", type, size, begin - start);
  handle->count++;
}

int __tgt_target_kernel(void *location, long device, int teams, int threads, void *id, struct launch *launch) {
  FILE *log = fopen("launches", "a");
  fprintf(log, "version %d device %ld teams %d %d threads %d %d trips %ld flags %ld", launch->version, device, teams,
          launch->teams[0], threads, launch->threads[0], launch->trips, launch->flags);
  for (int i = 0; i < launch->count; i++) {
    mapper *steps[] = {__tgt_push_mapper_component, launch->mappers ? launch->mappers[i] : NULL};
    for (int step = 0; step < 2 && steps[step]; step++)
      steps[step](&(struct handle){log}, launch->bases[i], launch->begins[i], launch->sizes[i], launch->types[i], NULL);
  }
  fputc('\n', log);
  fclose(log);
  return 1;
}
