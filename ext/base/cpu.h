/* Which vector instructions this build and this CPU have. */
#ifndef WALLBREAK_CPU_H
#define WALLBREAK_CPU_H

#include "base/platform.h"

#if defined(__GNUC__) && !defined(WALLBREAK_PORTABLE)
#if defined(__x86_64__)
#define WALLBREAK_AVX2
#define WITH_AVX2 __attribute__((target("avx2,popcnt")))
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define WALLBREAK_NEON
#elif defined(__wasm_simd128__)
#define WALLBREAK_SIMD128
#endif
#endif

/* These two have vectors of 128 bits, and share their kernels. */
#if defined(WALLBREAK_NEON) || defined(WALLBREAK_SIMD128)
#define WALLBREAK_128
#endif

/* An instruction set architecture. */
/* Marks a function that calls the vector code of whichever instruction set this build has. */
#ifdef WALLBREAK_AVX2
#define WITH_VECTORS WITH_AVX2
#else
#define WITH_VECTORS
#endif

typedef enum { ISA_PORTABLE, ISA_AVX2, ISA_NEON, ISA_SIMD128 } Isa;

/* The best one that both the build and the CPU have. */
INTERNAL Isa isa_detect(void);

static inline const char *isa_name(Isa isa) {
    static const char *const names[] = {"portable", "avx2", "neon", "simd128"};
    return names[isa];
}

#endif
