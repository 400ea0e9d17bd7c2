#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool buffer_grow(Context *context, Buffer *buffer, size_t more) {
    const size_t capacity = max_size(buffer->size + more, buffer->capacity * 2);
    void *bytes = context_allocate(context, capacity);
    if (!bytes) return false;
    context_copy(context, bytes, buffer->bytes, buffer->size);
    context_release(context, buffer->bytes);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return context_ok(context);
}

bool buffer_drop_front(Buffer *buffer, size_t size) {
    assert(size <= buffer->size);
    if (!size || size < buffer->size - size) return false;
    buffer->size -= size;
    memmove(buffer->bytes, (uint8_t *)buffer->bytes + size, buffer->size);
    return true;
}

bool buffer_append(Context *context, Buffer *buffer, const void *bytes, size_t size) {
    void *room = buffer_room(context, buffer, size);
    if (!room || !context_copy(context, room, bytes, size)) return false;
    buffer->size += size;
    return true;
}

bool buffer_print(Context *context, Buffer *buffer, const char *format, ...) {
    char *room = buffer_room(context, buffer, BUFFER_PRINT_SIZE);
    if (!room) return false;
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(room, BUFFER_PRINT_SIZE, format, values);
    va_end(values);
    buffer->size += min_size(size, BUFFER_PRINT_SIZE - 1);
    return context_tick(context, 100);
}
