/* Holds every row of a text against its template, and packs the cells on the way. */
#ifndef WALLBREAK_MATCH_H
#define WALLBREAK_MATCH_H

#include "puzzle/puzzle.h"
#include "read/regular/template.h"

/* Returns false, with no error, at the first byte that does not match. Release the puzzle whatever
 * the outcome. */
INTERNAL bool template_match(Context *context, const Template *template, Puzzle *puzzle);

#endif
