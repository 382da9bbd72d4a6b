// Made by `flood bundle` from @SOURCE@.
// The text below is that Rust program, compiled for x86-64 and compressed.
// main unpacks and runs it.
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
typedef unsigned long U;
typedef unsigned char B;
static const char *text =
@TEXT@;
static B seen[512][256][2];
static void learn(B *n, U bit) { n[bit] += n[bit] < 255, n[!bit] -= n[!bit] / 2; }
int main(void) {
 void *host[] = {(void *)read, (void *)write, (void *)realloc, (void *)free, (void *)_exit};
 B *out = (B *)mmap(0, @MEMORY@, 7, 34, -1, 0), *code = out + @START@, last = 0, before = 0;
 U range = 1, value = 0, i, c, bit;
 if (out == MAP_FAILED) return 1;
 for (i = 0; i < @LENGTH@; before = last, last = out[i++] = c)
  for (c = 1; c < 256; c += c + bit) {
   B *a = seen[last][c], *b = seen[256 + before][c];
   U zero = 3 + 6 * a[0] + 4 * b[0], one = 3 + 6 * a[1] + 4 * b[1], cut;
   for (; !(range >> 32); text++)
    range *= 90, value = value * 90 + *text - 35 - (*text > 63) - (*text > 92);
   cut = range / (zero + one) * zero, bit = value >= cut;
   value -= bit * cut, range = bit ? range - cut : cut;
   learn(a, bit), learn(b, bit);
  }
 for (i = 0; i < @POINTERS@; i++) *(U *)(code + ((unsigned *)out)[i]) += (U)code;
 ((void (*)(void **))(code + @ENTRY@))(host);
 return 0;
}
