#include "support/core.h"

#include "support/expect.h"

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

static Status go_on(Host *host) {
    (void)host;
    return STATUS_OK;
}

Context *fresh_context(Isa isa) {
    static Host host = {allocate, release, go_on, ISA_PORTABLE};
    static Context context;
    host.isa = isa;
    context_begin(&context, &host);
    return &context;
}

bool read_text(Context *context, const void *text, size_t size, const char *walls, Grid *grid) {
    uint8_t *copy = memcpy(zeros(size, 1), text, size);
    Legend legend = {{NULL, NULL}, {NULL, NULL}};
    if (walls)
        legend.walls = (Span){(const uint8_t *)walls, (const uint8_t *)walls + strlen(walls)};
    const bool read = grid_read(context, (Span){copy, copy + size}, &legend, grid);
    free(copy);
    return read;
}

char *canonical_form(Context *context, const Grid *grid) {
    Buffer text = {0};
    EXPECT(grid_write_canonical(context, grid, &text) && buffer_append(context, &text, "", 1),
           "out of memory");
    return text.bytes;
}
