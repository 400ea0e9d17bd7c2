/* What one call borrows from its host: memory, a way to be stopped, and a place for its error.
 *
 * The status is sticky: the first failure stays, and later ones are dropped. A function that
 * returns bool returns false once the status is not STATUS_OK, unless it says otherwise. */
#ifndef WALLBREAK_CONTEXT_H
#define WALLBREAK_CONTEXT_H

#include "base/cpu.h"
#include "base/numbers.h"
#include "base/remedy.h"

typedef enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_NO_MEMORY, STATUS_INTERRUPTED } Status;

typedef struct Host Host;
struct Host {
    void *(*allocate)(Host *host, size_t size); /* aligned to 8; NULL when out of memory */
    void (*release)(Host *host, void *block);
    Status (*poll)(Host *host); /* STATUS_OK to go on */
    Isa isa;
};

enum { MESSAGE_SIZE = 512, POLL_WORK = 1 << 20 };

typedef struct {
    Host *host;
    Status status;
    size_t work; /* since the last poll */

    /* With STATUS_BAD_INPUT: the cause, and the ways out that depend on the front end. */
    char message[MESSAGE_SIZE];
    Remedy remedies[MAX_REMEDIES];
    size_t remedy_count;
} Context;

static inline void context_begin(Context *context, Host *host) {
    context->host = host;
    context->status = STATUS_OK;
    context->work = 0;
    context->remedy_count = 0;
}

static inline bool context_ok(const Context *context) { return context->status == STATUS_OK; }

/* Drops bad input as a failure, so that another way can be tried. Returns whether none is left. */
static inline bool context_forgive(Context *context) {
    if (context->status == STATUS_BAD_INPUT) context->status = STATUS_OK;
    context->remedy_count = 0;
    return context_ok(context);
}

INTERNAL void context_poll(Context *context);

/* Counts work, in units of about a nanosecond, and polls the host when enough has gathered. */
static inline bool context_tick(Context *context, size_t work) {
    context->work += work;
    if (context->work >= POLL_WORK) context_poll(context);
    return context_ok(context);
}

/* Offers a way out of the failure that the caller records next. */
INTERNAL void context_advise(Context *context, const Remedy *remedy);

/* Records bad input. Always returns false. */
INTERNAL bool context_fail(Context *context, const char *format, ...) PRINTF_LIKE(2, 3);

/* Both return NULL on failure, an earlier one included. */
INTERNAL void *context_allocate(Context *context, size_t size);
INTERNAL void *context_allocate_zeros(Context *context, size_t size);
INTERNAL void context_release(Context *context, void *block);

/* memset and memcpy for blocks so large that an interrupt must not wait for them. */
INTERNAL bool context_fill(Context *context, void *block, uint8_t byte, size_t size);
INTERNAL bool context_copy(Context *context, void *to, const void *from, size_t size);

#endif
