/* Reads and writes puzzles through the layers below SQL. */
#ifndef TESTS_CORE_H
#define TESTS_CORE_H

#include "puzzle/puzzle.h"
#include "read/options.h"
#include "support/context.h"
#include "support/forms.h"

ReadOptions options_of(Reading reading);

/* Reads an exact copy of the text. `options` may be NULL. Release the puzzle afterwards. */
bool read_text(Context *context, const void *text, size_t size, const ReadOptions *options,
               Puzzle *puzzle);

/* The canonical form, to be freed. */
char *canonical_form(Context *context, const Puzzle *puzzle);

#endif
