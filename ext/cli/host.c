#include "cli/host.h"

#include "cli/stop.h"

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

static Status stop_on_signal(Host *host) {
    (void)host;
    return stop_code() ? STATUS_INTERRUPTED : STATUS_OK;
}

void context_begin_with_malloc(Context *context) {
    static _Thread_local Host host;
    host = (Host){allocate, release, never_stop, isa_detect()};
    context_begin(context, &host);
}

void context_begin_stoppable(Context *context) {
    static _Thread_local Host host;
    host = (Host){allocate, release, stop_on_signal, isa_detect()};
    context_begin(context, &host);
}
