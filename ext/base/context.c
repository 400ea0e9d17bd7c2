#include "base/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void context_poll(Context *context) {
    context->work = 0;
    if (context_ok(context)) context->status = context->host->poll(context->host);
}

void context_advise(Context *context, const Remedy *remedy) {
    if (!context_ok(context)) return;
    assert(context->remedy_count < MAX_REMEDIES);
    context->remedies[context->remedy_count++] = *remedy;
}

bool context_fail(Context *context, const char *format, ...) {
    if (!context_ok(context)) return false;
    context->status = STATUS_BAD_INPUT;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(context->message, sizeof context->message, format, values);
    va_end(values);
    return false;
}

void *context_allocate(Context *context, size_t size) {
    if (!context_ok(context)) return NULL;
    void *block = context->host->allocate(context->host, size);
    if (!block) context->status = STATUS_NO_MEMORY;
    return block;
}

void *context_allocate_zeros(Context *context, size_t size) {
    void *block = context_allocate(context, size);
    if (block && context_fill(context, block, 0, size)) return block;
    context_release(context, block);
    return NULL;
}

void context_release(Context *context, void *block) {
    if (block) context->host->release(context->host, block);
}

bool context_fill(Context *context, void *block, uint8_t byte, size_t size) {
    for (size_t done = 0; done < size && context_ok(context); done += POLL_WORK) {
        const size_t part = min_size(size - done, POLL_WORK);
        memset((uint8_t *)block + done, byte, part);
        context_tick(context, part);
    }
    return context_ok(context);
}

bool context_copy(Context *context, void *to, const void *from, size_t size) {
    for (size_t done = 0; done < size && context_ok(context); done += POLL_WORK) {
        const size_t part = min_size(size - done, POLL_WORK);
        memcpy((uint8_t *)to + done, (const uint8_t *)from + done, part);
        context_tick(context, part);
    }
    return context_ok(context);
}
