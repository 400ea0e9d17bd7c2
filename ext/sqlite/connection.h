/* A SQLite connection as the Host of the other layers. */
#ifndef WALLBREAK_CONNECTION_H
#define WALLBREAK_CONNECTION_H

#include "base/context.h"

#include <sqlite3ext.h>

/* The host's functions. SQLite's own macros would export this pointer from the amalgamation. */
#if defined(SQLITE_CORE)
#elif defined(WALLBREAK_AMALGAMATION)
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif

enum { SPARE_BLOCKS = 16 };

typedef struct {
    Host host; /* first, so that the callbacks can find the rest */
    sqlite3 *db;
    size_t users;
    /* Released blocks, oldest first. Using them again saves page faults and the allocator's lock.
     * They hold no answers: every call starts from its arguments alone. */
    struct {
        void *block;
        size_t size;
    } spares[SPARE_BLOCKS];
    size_t spare_count, spare_bytes;
} Connection;

/* Returns a connection with one user, or NULL. Its blocks may be given to sqlite3_free. */
INTERNAL Connection *connection_open(sqlite3 *db);

/* The user data of a function or table: what it is, and where it was registered. */
typedef struct {
    Connection *connection;
    const void *definition;
} Binding;

/* Each binding is a user of its connection. The last user to leave frees it. */
INTERNAL Binding *connection_bind(Connection *connection, const void *definition);
INTERNAL void connection_unbind(void *binding);
INTERNAL void connection_leave(Connection *connection);

typedef void SqlFunction(sqlite3_context *result, int count, sqlite3_value **values);

/* Registers a deterministic, innocuous function whose user data is a Binding. */
INTERNAL int connection_add_function(Connection *connection, const char *name, int count,
                                     const void *definition, SqlFunction *function);

#endif
