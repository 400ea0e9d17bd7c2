#include "sqlite/host.h"

#include "sqlite/huge_pages.h"
#include "sqlite/interrupt.h"

enum {
    SPARE_LIMIT = 8 << 20, /* bytes in all spares */
    SPARE_SLACK = 4,       /* a spare serves for a block down to this part of its size */
    SMALL_BLOCK = 4096,    /* not worth the lock that asking for the heap limit takes */
};

static void *take_spare(SqlHost *host, size_t index) {
    void *block = host->spares[index].block;
    host->spare_bytes -= host->spares[index].size;
    host->spare_count--;
    for (size_t i = index; i < host->spare_count; i++) {
        host->spares[i] = host->spares[i + 1];
    }
    return block;
}

static void free_spares(SqlHost *host) {
    while (host->spare_count) sqlite3_free(take_spare(host, 0));
}

/* Takes the smallest spare that fits and is not far too large. If there is none, the new block
 * replaces the largest of those a little too small, so that spares of ever other sizes do not pile
 * up. */
static void *allocate_block(Host *base, size_t size) {
    SqlHost *host = (SqlHost *)base;
    size_t fitting = SPARE_BLOCKS;
    size_t smaller = SPARE_BLOCKS;
    for (size_t i = 0; i < host->spare_count; i++) {
        const size_t spare = host->spares[i].size;
        if (spare / SPARE_SLACK > size) continue;
        size_t *choice = spare >= size ? &fitting : &smaller;
        const bool first = *choice == SPARE_BLOCKS;
        if (first || (spare < host->spares[*choice].size) == (spare >= size)) *choice = i;
    }
    if (fitting < SPARE_BLOCKS) return take_spare(host, fitting);
    if (smaller < SPARE_BLOCKS && host->spares[smaller].size > size / SPARE_SLACK) {
        sqlite3_free(take_spare(host, smaller));
    }
    void *block = sqlite3_malloc64(size);
    ask_for_huge_pages(block, size);
    return block;
}

/* Under a heap limit, SQLite may need the memory more. A hard limit sets the soft one too. */
static void release_block(Host *base, void *block) {
    SqlHost *host = (SqlHost *)base;
    const size_t size = (size_t)sqlite3_msize(block);
    if (size > SPARE_LIMIT) {
        sqlite3_free(block);
        return;
    }
    while (host->spare_count == SPARE_BLOCKS || host->spare_bytes + size > SPARE_LIMIT) {
        sqlite3_free(take_spare(host, 0));
    }
    host->spares[host->spare_count].block = block;
    host->spares[host->spare_count++].size = size;
    host->spare_bytes += size;
    if (size > SMALL_BLOCK && sqlite3_soft_heap_limit64(-1) > 0) free_spares(host);
}

static Status poll_interrupt(Host *base) { return interrupt_poll(((SqlHost *)base)->db); }

void host_open(SqlHost *host, sqlite3 *db) {
    host->host = (Host){allocate_block, release_block, poll_interrupt, isa_detect()};
    host->db = db;
    host->spare_count = host->spare_bytes = 0;
    host->maps = (MapCache){0};
}

void host_empty(SqlHost *host) {
    map_cache_clear(&(Context){.host = &host->host}, &host->maps);
    free_spares(host);
}

/* Auxiliary data under a negative number belongs to the whole statement, not to one argument.
 * SQLite's JSON functions keep their cache in the same way, under another number.
 *
 * The risk: SQLite's manual reserves negative numbers, so a later version may treat them otherwise.
 * If it drops the data, each call gets a new host and is still right. If it took this very number
 * for itself, we would misread its data; `make hosts` runs the tests on the newest version. Without
 * the slot, a batch of 20x20 grids takes 10 to 25% longer. */
enum { HOST_SLOT = -0x57414C4C };

SqlHost *host_borrow(sqlite3_context *call) {
    SqlHost *host = sqlite3_get_auxdata(call, HOST_SLOT);
    if (host) return host;
    host = sqlite3_malloc64(sizeof *host);
    if (host) host_open(host, sqlite3_context_db_handle(call));
    if (!host) sqlite3_result_error_nomem(call);
    return host;
}

static void destroy_host(void *host) {
    host_empty(host);
    sqlite3_free(host);
}

/* SQLite may destroy the data at once, which is why it gets the host only after the call. */
void host_give_back(sqlite3_context *call, SqlHost *host) {
    if (!sqlite3_get_auxdata(call, HOST_SLOT))
        sqlite3_set_auxdata(call, HOST_SLOT, host, destroy_host);
}
