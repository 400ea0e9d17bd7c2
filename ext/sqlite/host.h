/* SQLite as the Host of the other layers: its allocator, and its interrupt. */
#ifndef WALLBREAK_HOST_H
#define WALLBREAK_HOST_H

#include "core/map_cache.h"
#include "sqlite/api.h"

enum { SPARE_BLOCKS = 16 };

/* Its blocks may also be given to sqlite3_free. */
typedef struct {
    Host host; /* first, so that the callbacks can find the rest */
    sqlite3 *db;
    /* Released blocks, oldest first, for the statement's next row. Using them again saves page
     * faults and the allocator's lock. */
    struct {
        void *block;
        size_t size;
    } spares[SPARE_BLOCKS];
    size_t spare_count, spare_bytes;
    MapCache maps;
} SqlHost;

INTERNAL void host_open(SqlHost *host, sqlite3 *db);

/* Gives all the host's memory back to SQLite. The host can still be used. */
INTERNAL void host_empty(SqlHost *host);

/* The host that all scalar calls of a statement share, or NULL after reporting that memory is out.
 * It ends with the statement, so nothing is kept while none runs. Give it back after the call. */
INTERNAL SqlHost *host_borrow(sqlite3_context *call);
INTERNAL void host_give_back(sqlite3_context *call, SqlHost *host);

#endif
