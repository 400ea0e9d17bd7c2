#include "sqlite/connection.h"

enum { SPARE_LIMIT = 7 << 20, SPARE_SLACK = 4, SMALL_BLOCK = 4096 };

static void *take_spare(Connection *connection, size_t index) {
    void *block = connection->spares[index].block;
    connection->spare_bytes -= connection->spares[index].size;
    connection->spare_count--;
    for (size_t i = index; i < connection->spare_count; i++) {
        connection->spares[i] = connection->spares[i + 1];
    }
    return block;
}

static void free_spares(Connection *connection) {
    while (connection->spare_count) sqlite3_free(take_spare(connection, 0));
}

/* Takes the smallest spare that fits and is not far too large. If there is none, the new block
 * replaces the largest of those a little too small, so that spares of ever other sizes do not pile
 * up. */
static void *allocate_block(Host *host, size_t size) {
    Connection *connection = (Connection *)host;
    size_t fitting = SPARE_BLOCKS;
    size_t smaller = SPARE_BLOCKS;
    for (size_t i = 0; i < connection->spare_count; i++) {
        const size_t spare = connection->spares[i].size;
        if (spare / SPARE_SLACK > size) continue;
        size_t *choice = spare >= size ? &fitting : &smaller;
        const bool first = *choice == SPARE_BLOCKS;
        if (first || (spare < connection->spares[*choice].size) == (spare >= size)) *choice = i;
    }
    if (fitting < SPARE_BLOCKS) return take_spare(connection, fitting);
    if (smaller < SPARE_BLOCKS && connection->spares[smaller].size > size / SPARE_SLACK) {
        sqlite3_free(take_spare(connection, smaller));
    }
    return sqlite3_malloc64(size);
}

/* Under a heap limit, SQLite may need the memory more. A hard limit sets the soft one too. */
static void release_block(Host *host, void *block) {
    Connection *connection = (Connection *)host;
    const size_t size = (size_t)sqlite3_msize(block);
    if (size > SPARE_LIMIT) {
        sqlite3_free(block);
        return;
    }
    while (connection->spare_count == SPARE_BLOCKS ||
           connection->spare_bytes + size > SPARE_LIMIT) {
        sqlite3_free(take_spare(connection, 0));
    }
    connection->spares[connection->spare_count].block = block;
    connection->spares[connection->spare_count++].size = size;
    connection->spare_bytes += size;
    if (size > SMALL_BLOCK && sqlite3_soft_heap_limit64(-1) > 0) free_spares(connection);
}

/* sqlite3_is_interrupted came with 3.41. Before it, the parser is the one way to ask: it looks for
 * an interrupt at each blank. */
static Status poll_interrupt(Host *host) {
    sqlite3 *db = ((Connection *)host)->db;
#if SQLITE_VERSION_NUMBER >= 3041000
    if (sqlite3_libversion_number() >= 3041000) {
        return sqlite3_is_interrupted(db) ? STATUS_INTERRUPTED : STATUS_OK;
    }
#endif
    sqlite3_stmt *nothing = NULL;
    const int code = sqlite3_prepare_v2(db, " ", -1, &nothing, NULL) & 0xFF;
    if (code == SQLITE_NOMEM) return STATUS_NO_MEMORY;
    return code == SQLITE_INTERRUPT ? STATUS_INTERRUPTED : STATUS_OK;
}

Connection *connection_open(sqlite3 *db) {
    Connection *connection = sqlite3_malloc64(sizeof *connection);
    if (!connection) return NULL;
    *connection =
        (Connection){{allocate_block, release_block, poll_interrupt, isa_detect()}, db, .users = 1};
    return connection;
}

void connection_leave(Connection *connection) {
    if (--connection->users) return;
    free_spares(connection);
    sqlite3_free(connection);
}

Binding *connection_bind(Connection *connection, const void *definition) {
    Binding *binding = sqlite3_malloc64(sizeof *binding);
    if (!binding) return NULL;
    *binding = (Binding){connection, definition};
    connection->users++;
    return binding;
}

void connection_unbind(void *binding) {
    connection_leave(((Binding *)binding)->connection);
    sqlite3_free(binding);
}

int connection_add_function(Connection *connection, const char *name, int count,
                            const void *definition, SqlFunction *function) {
    Binding *binding = connection_bind(connection, definition);
    if (!binding) return SQLITE_NOMEM;
    return sqlite3_create_function_v2(connection->db, name, count,
                                      SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS,
                                      binding, function, NULL, NULL, connection_unbind);
}
