// Made by `flood bundle` from @SOURCE@.
// The text below is that Rust program, compiled for x86-64 and compressed.
// main unpacks and runs it. It may only read, write, allocate and exit.
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
typedef unsigned long U;
typedef unsigned char B;
static const char *text =
@TEXT@;
static B counts[(1 << 19) + 256][2];
static const unsigned mask[] = {@MASKS@}, weight[] = {@WEIGHTS@};
int main(void) {
 void *host[] = {(void *)read, (void *)write, (void *)realloc, (void *)free, (void *)_exit};
 B *out = (B *)mmap(0, @MEMORY@, 7, 34, -1, 0), *code = out + @START@, *p;
 U range = 1, value = 0, last = 0, row[8], i, k, c, bit;
 if (out == MAP_FAILED) return 1;
 for (i = 0; i < @LENGTH@; last = last << 8 | (out[i++] = c)) {
  for (k = 0; k < 8; k++) row[k] = ((last & mask[k]) * 8 + k) * 0x9e3779b97f4a7c15 >> 45;
  for (c = 1; c < 256; c += c + bit) {
   U zero = 16, one = 16, w, cut;
   for (k = 0; k < 8; k++) p = counts[row[k] + c], w = weight[k] << !(*p * p[1] > 0), zero += *p * w, one += p[1] * w;
   for (; !(range >> 32); text++) range *= 90, value = value * 90 + *text - 35 - (*text > 63) - (*text > 92);
   cut = range / (zero + one) * zero;
   bit = value >= cut;
   value -= bit * cut, range = bit ? range - cut : cut;
   for (k = 0; k < 8; k++) p = counts[row[k] + c], p[bit] += p[bit] < 255, p[!bit] -= p[!bit] / 2;
  }
 }
 for (i = 0; i < @POINTERS@; i++) *(U *)(code + ((unsigned *)out)[i]) += (U)code;
 ((void (*)(void **))(code + @ENTRY@))(host);
 return 0;
}
