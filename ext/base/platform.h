/* Everything that depends on the compiler or the CPU, outside the vector kernels themselves. */
#ifndef WALLBREAK_PLATFORM_H
#define WALLBREAK_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that one file offers to others. The amalgamation defines it as static. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* SPECIALIZED marks a function that is compiled again for each constant passed to it. */
#ifdef __GNUC__
#define SPECIALIZED static inline __attribute__((always_inline))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define SPECIALIZED static inline
#define PRINTF_LIKE(text, first)
#endif

#if defined(__GNUC__) && !defined(WALLBREAK_PORTABLE)
#if defined(__x86_64__)
#define WALLBREAK_AVX2
#define WITH_AVX2 __attribute__((target("avx2,popcnt")))
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define WALLBREAK_NEON
#endif
#endif

typedef enum { ISA_PORTABLE, ISA_AVX2, ISA_NEON } Isa;

/* The best instruction set that both this build and this CPU have. */
static inline Isa isa_detect(void) {
#if defined(WALLBREAK_AVX2)
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") ? ISA_AVX2 : ISA_PORTABLE;
#elif defined(WALLBREAK_NEON)
    return ISA_NEON;
#else
    return ISA_PORTABLE;
#endif
}

static inline const char *isa_name(Isa isa) {
    return isa == ISA_AVX2 ? "avx2" : isa == ISA_NEON ? "neon" : "portable";
}

static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The index of the lowest set bit. There must be one. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* Asks for memory near `at` ahead of its use. It need not exist. */
static inline void prefetch(const void *at, ptrdiff_t offset) {
#ifdef __GNUC__
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could leave its array */
    __builtin_prefetch((const void *)((uintptr_t)at + (uintptr_t)offset));
#else
    (void)at, (void)offset;
#endif
}

/* Times a byte, this repeats it in each byte of a word. */
#define LOW_BITS UINT64_C(0x0101010101010101)

/* Eight bytes as a little-endian number. Compilers make this one load. */
static inline uint64_t load_word(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t max_size(size_t a, size_t b) { return a > b ? a : b; }

#endif
