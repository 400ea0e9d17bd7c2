#include "cli/host.h"

#include <stdlib.h>

static void *allocate(Host *host, size_t size) {
    (void)host;
    return malloc(size);
}

static void release(Host *host, void *block) {
    (void)host;
    free(block);
}

static Status never_stop(Host *host) {
    (void)host;
    return STATUS_OK;
}

void context_begin_with_malloc(Context *context) {
    static Host heap = {allocate, release, never_stop, ISA_PORTABLE};
    context_begin(context, &heap);
}

const char *context_failure(const Context *context) {
    assert(!context_ok(context));
    return context->status == STATUS_BAD_INPUT ? context->message : "out of memory";
}
