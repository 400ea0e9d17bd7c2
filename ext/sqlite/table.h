/* The one driver of the table-valued functions: planning, arguments and cursors. */
#ifndef WALLBREAK_TABLE_H
#define WALLBREAK_TABLE_H

#include "sqlite/call.h"

/* Where a table stands among its rows. It starts zeroed. */
typedef struct {
    void *answer; /* what the search returned; the driver releases it */
    size_t index, count;
    Cell cell;
    int32_t breaks;
} Position;

typedef struct {
    /* Searches, and sets `answer` and `count`. */
    void (*begin)(Call *call, Position *position);
    /* NULL, or called on arriving at each `index` below `count`. It may skip ahead. */
    void (*arrive)(Call *call, Position *position);
    void (*column)(const Call *call, const Position *position, int column, sqlite3_context *result);
    const char *columns; /* the visible ones, as in CREATE TABLE */
    int column_count;
} RowSource;

typedef struct {
    const char *name;
    const Signature *signature;
    const RowSource *(*rows)(void);
} Table;

INTERNAL int table_register(Connection *connection, const Table *table);

#endif
