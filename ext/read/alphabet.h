/* What the characters of a Source mean. */
#ifndef WALLBREAK_ALPHABET_H
#define WALLBREAK_ALPHABET_H

#include "read/source.h"

#define START_LETTERS "SsAa"
#define GOAL_LETTERS "EeGgFfBb"

/* Sets the usual alphabet, or the one that the legend gives. */
INTERNAL bool alphabet_set(Source *source, const Legend *legend);

/* Changes it to that of a Moving AI map. */
INTERNAL void alphabet_set_map(Source *source);

/* The kind of a code point beyond ASCII. */
INTERNAL uint32_t alphabet_wide_kind(const Source *source, uint32_t code);

INTERNAL bool is_one_of(uint32_t code, const char *characters);

#endif
