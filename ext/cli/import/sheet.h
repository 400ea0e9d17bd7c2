/* A CSV of puzzles, as spreadsheets and scripts save it: its header, its separator, and its rows.
 */
#ifndef WALLBREAK_CLI_SHEET_H
#define WALLBREAK_CLI_SHEET_H

#include "cli/import/columns.h"
#include "cli/import/csv.h"
#include "cli/import/window.h"

typedef struct {
    Window *window;
    Csv csv;
    Columns columns;
    size_t width;       /* of the header */
    size_t named_width; /* the same, without the empty names at its end */
    size_t titles;      /* lines with text above the header, which are left out */
    Unused unused;
    size_t line; /* on which the present row begins */
} Sheet;

/* Finds the header, which must be in what the window shows now. Call sheet_close afterwards,
 * whatever the outcome. */
bool sheet_open(Context *context, Sheet *sheet, Window *window);
void sheet_close(Context *context, Sheet *sheet);

/* Goes to the next puzzle. Returns false after the last one, and on failure. */
bool sheet_next_row(Context *context, Sheet *sheet);

/* Empty if the sheet has no such column. */
Span sheet_part(const Sheet *sheet, Part part);

#endif
