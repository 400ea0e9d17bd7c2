/* A block that grows. A zeroed Buffer is empty; release `bytes` when done. */
#ifndef WALLBREAK_BUFFER_H
#define WALLBREAK_BUFFER_H

#include "base/context.h"

typedef struct {
    void *bytes;
    size_t size, capacity;
} Buffer;

INTERNAL bool buffer_grow(Context *context, Buffer *buffer, size_t more);

/* Makes room for `more` bytes after the present ones and returns where they go, or NULL. */
static inline void *buffer_room(Context *context, Buffer *buffer, size_t more) {
    if (buffer->capacity - buffer->size < more && !buffer_grow(context, buffer, more)) return NULL;
    return (uint8_t *)buffer->bytes + buffer->size;
}

static inline void buffer_swap(Buffer *a, Buffer *b) {
    const Buffer first = *a;
    *a = *b;
    *b = first;
}

/* For a buffer that serves as a queue: drops the first `size` bytes if they are at least half of
 * it, so that moving the rest is cheap. Returns whether it did. */
INTERNAL bool buffer_drop_front(Buffer *buffer, size_t size);

INTERNAL bool buffer_append(Context *context, Buffer *buffer, const void *bytes, size_t size);

/* Appends a piece of text, which must be shorter than BUFFER_PRINT_SIZE. */
enum { BUFFER_PRINT_SIZE = 400 };
INTERNAL bool buffer_print(Context *context, Buffer *buffer, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
