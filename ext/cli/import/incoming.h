/* The puzzles of an import, gathered in temp.wallbreak_incoming for import.sql. */
#ifndef WALLBREAK_CLI_INCOMING_H
#define WALLBREAK_CLI_INCOMING_H

#include "cli/import/columns.h"
#include "cli/reading.h"

#include <sqlite3.h>

typedef struct {
    Context *context;
    sqlite3 *db;
    sqlite3_stmt *insert; /* a field is its parameter of that number plus 1 */
    const ReadingFlags *reading;
    Span grid;                  /* of the next puzzle; `at` is NULL if it is a number */
    Buffer decoded[PART_COUNT]; /* of the fields that came in hex */
    size_t count;
} Incoming;

/* Without reading flags, `grid_sql` makes the grid to store out of `data`. */
Incoming incoming_open(Context *context, sqlite3 *db, const ReadingFlags *reading,
                       const char *grid_sql);

/* Each sets a field of the next puzzle. The bytes must last until that is added. */
void incoming_set_text(Incoming *incoming, Part part, Span text, size_t line);
void incoming_set_file(Incoming *incoming, Span bytes);

/* Fails in the context unless this is the code of a binding that worked. */
void incoming_check_binding(Incoming *incoming, int code);

/* Adds the puzzle whose fields are bound, and unbinds them. `line` is 0 for a file of its own. */
bool incoming_add(Incoming *incoming, Span name, size_t line);

/* Fails if there is no puzzle. */
bool incoming_close(Incoming *incoming);

#endif
