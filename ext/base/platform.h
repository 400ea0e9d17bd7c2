/* What depends on the compiler, and the standard headers that every file uses. */
#ifndef WALLBREAK_PLATFORM_H
#define WALLBREAK_PLATFORM_H

/* Assertions are off unless the build asks for them, as those of the tests and the fuzzer do. */
#if !defined(WALLBREAK_ASSERT) && !defined(NDEBUG)
#define NDEBUG
#endif

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that one file offers to others. The amalgamation defines it as static. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* SPECIALIZED marks a function that is compiled again for each constant passed to it. */
#if defined(__GNUC__) && !defined(WALLBREAK_FUZZ) /* with its checks, one kernel takes minutes */
#define SPECIALIZED static inline __attribute__((always_inline))
#else
#define SPECIALIZED static inline
#endif

#ifdef __GNUC__
#define LIKELY(condition) __builtin_expect(condition, 1)
#define SELDOM_CALLED __attribute__((cold, noinline))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define LIKELY(condition) (condition)
#define SELDOM_CALLED
#define PRINTF_LIKE(text, first)
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Asks for memory near `at` ahead of its use. It need not exist. */
static inline void prefetch(const void *at, ptrdiff_t offset) {
#ifdef __GNUC__
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could leave its array */
    __builtin_prefetch((const void *)((uintptr_t)at + (uintptr_t)offset));
#else
    (void)at, (void)offset;
#endif
}

#endif
