/* The one assertion of the C tests: it prints the place and a message, and ends the program. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "base/platform.h"

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (condition) break;                                                                      \
        (void)fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);             \
        (void)fprintf(stderr, __VA_ARGS__);                                                        \
        (void)fputc('\n', stderr);                                                                 \
        abort();                                                                                   \
    } while (0)

static inline void *zeros(size_t count, size_t size) {
    const size_t bytes = count * size;
    void *block = calloc(bytes ? bytes : 1, 1);
    EXPECT(block, "out of memory");
    return block;
}

#endif
