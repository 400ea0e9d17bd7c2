/* What a table-valued function tells the driver: its columns, and how to make and find its rows. */
#ifndef WALLBREAK_ROW_SOURCE_H
#define WALLBREAK_ROW_SOURCE_H

#include "sqlite/call.h"

enum { MAX_COLUMNS = 7 };

#define COLUMN(index) (1U << (index))

/* The rows of one call, numbered in their order. The driver sets `used_columns` and `limit`, zeroes
 * the rest, and releases the two blocks. */
typedef struct {
    uint32_t used_columns; /* if it takes stored rows, a bit for each that the query reads */
    double limit; /* no longer row is wanted; infinite unless the source has a `length_column` */
    void *data;
    size_t count;
    void *extra; /* such as an index that `find` makes */
} RowSet;

/* The rows from number `from` up to, but not including, `to`. */
typedef struct {
    size_t from, to;
} RowRange;

#define NO_ROWS ((RowRange){0, 0})

typedef struct {
    const char *columns; /* the visible ones, as in CREATE TABLE */
    int column_count;
    /* NULL, or hidden ones that are no arguments. SQLite gives a call's arguments to the first
     * hidden columns, so these are declared last. `column` gets them numbered after the visible
     * ones. */
    const char *extra_columns;
    int length_column;   /* if not 0, an upper bound on this column lets the search stop early */
    int sorted_columns;  /* the rows are sorted by so many of the first columns */
    uint32_t lookups[2]; /* the sets of columns by which `find` looks rows up, the best first */
    /* It is for batches: there is always one row, a NULL argument is left out, and `list` is called
     * on bad input too. */
    bool takes_stored_rows;

    /* Makes rows of the call's result. */
    void (*list)(Call *call, RowSet *rows);
    /* There is a number for each cell, and only those in the answer's table stand for a row. */
    bool sparse;
    /* Exactly the rows with the wanted values in one set of `lookups`. The other values are
     * MISSING. SQLite before 3.38 does not check these rows again after `(a, b) IN (...)`. */
    RowRange (*find)(Call *call, RowSet *rows, const int64_t *wanted);
    void (*column)(const Call *call, const RowSet *rows, size_t index, int column,
                   sqlite3_context *result);
} RowSource;

typedef struct {
    const char *name;
    const Signature *signature;
    Ask ask;
    const RowSource *(*rows)(void);
} Table;

static inline void give_length(const Call *call, sqlite3_context *result, Length length) {
    value_give(result, length_value(call->result.puzzle.rules, length, 0));
}

static inline int table_argument_count(const Table *table) {
    int count = 0;
    while (table->signature->arguments[count]) count++;
    return count;
}

#endif
