#include "support/context.h"

#include <stdlib.h>
#include <string.h>

/* Blocks are filled with a pattern, since a connection's spare ones are not clean either. */
static void *allocate(Host *host, size_t size) {
    (void)host;
    void *block = malloc(size);
    return block ? memset(block, 0xA5, size) : NULL;
}

static void release(Host *host, void *block) {
    (void)host;
    free(block);
}

static Status never_interrupt(Host *host) {
    (void)host;
    return STATUS_OK;
}

Context *fresh_context(Isa isa) {
    static Host host = {allocate, release, never_interrupt, ISA_PORTABLE};
    static Context context;
    host.isa = isa;
    context_begin(&context, &host);
    return &context;
}
