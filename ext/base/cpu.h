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
#endif
#endif

/* An instruction set architecture. */
typedef enum { ISA_PORTABLE, ISA_AVX2, ISA_NEON } Isa;

/* The best one that both the build and the CPU have. */
INTERNAL Isa isa_detect(void);

static inline const char *isa_name(Isa isa) {
    return isa == ISA_AVX2 ? "avx2" : isa == ISA_NEON ? "neon" : "portable";
}

#endif
