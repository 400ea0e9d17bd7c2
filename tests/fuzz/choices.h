/* Values of an input's first byte that the fuzzer and its seeds share. */
#ifndef TESTS_FUZZ_CHOICES_H
#define TESTS_FUZZ_CHOICES_H

enum { FUZZ_PICTURE = 61, FUZZ_ROOMS, FUZZ_BITS, FUZZ_CHARS = 128, FUZZ_FIELDS = 192 };

#endif
