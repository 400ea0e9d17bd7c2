/* Reads and writes puzzles through the layers below SQL. */
#ifndef TESTS_CORE_H
#define TESTS_CORE_H

#include "read/options.h"
#include "search/search.h"
#include "support/context.h"
#include "support/forms.h"

ReadOptions options_of(Reading reading);

/* Reads an exact copy of the text. `options` may be NULL. Release the puzzle afterwards. */
bool read_text(Context *context, const void *text, size_t size, const ReadOptions *options,
               Puzzle *puzzle);

/* If the fast path takes a text, the automatic reader must read the same puzzle from it. Returns
 * whether it took it. */
bool expect_readers_agree(Isa isa, const void *text, size_t size, const ReadOptions *options);

/* A search that must not fail. Release the answer afterwards. */
Answer answer_to(Context *context, const Puzzle *puzzle, Want want, Plan plan);

/* Those of that search. */
extern Notes last_notes;

/* The canonical form, to be freed. */
char *canonical_form(Context *context, const Puzzle *puzzle);

#endif
