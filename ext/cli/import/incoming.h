/* The puzzles of an import, gathered in temp.wallbreak_incoming for import.sql. */
#ifndef WALLBREAK_CLI_INCOMING_H
#define WALLBREAK_CLI_INCOMING_H

#include "cli/import/columns.h"
#include "cli/reading.h"

#include <sqlite3.h>

/* A part that the source has, but leaves empty. One that the source lacks is NULL. */
#define EMPTY_PART text_value("")

typedef struct {
    Context *context;
    sqlite3 *db;
    sqlite3_stmt *insert;
    const ReadingFlags *reading; /* with which to pack each grid, or NULL */
    Value parts[PART_COUNT];     /* of the next puzzle. Their bytes must last until that is added */
    Buffer decoded[PART_COUNT];  /* of those that came in hex */
    size_t count;
} Incoming;

/* `grid_sql` makes the grid to store out of `data`. */
Incoming incoming_open(Context *context, sqlite3 *db, const ReadingFlags *reading,
                       const char *grid_sql);

/* Sets a part to a field of this line, which may be in hex. */
void incoming_set_text(Incoming *incoming, Part part, Span text, size_t line);

/* Adds the puzzle, and makes its parts NULL again. `line` is 0 for a file of its own. */
bool incoming_add(Incoming *incoming, Span name, size_t line);

/* Fails if there is no puzzle. */
bool incoming_close(Incoming *incoming);

#endif
