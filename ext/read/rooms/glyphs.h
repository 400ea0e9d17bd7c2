/* What the characters of line art stand for. */
#ifndef WALLBREAK_GLYPHS_H
#define WALLBREAK_GLYPHS_H

#include "read/lists.h"
#include "read/source.h"

typedef enum {
    GLYPH_BLANK,
    GLYPH_ACROSS,  /* part of a wall between two posts */
    GLYPH_UPRIGHT, /* a wall under a post */
    GLYPH_HARD,
    GLYPH_POST,
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_OTHER
} Glyph;

/* Without any list of the caller's, and without the markers. */
INTERNAL Glyph usual_glyph(uint32_t code);

typedef struct {
    const Source *source;
    Lists lists;
    bool g_is_goal;
    struct {
        uint32_t code_plus_one;
        Glyph glyph;
    } recent[128]; /* by the code's lowest bits */
} Glyphs;

/* Call glyphs_close afterwards, whatever the outcome. */
INTERNAL bool glyphs_open(Glyphs *glyphs, const Source *source);
INTERNAL void glyphs_close(Glyphs *glyphs);

/* Writes a Glyph for each of the first `count` characters of a line, and blanks for any that it
 * lacks. Returns whether it has no more than those. */
INTERNAL bool glyphs_of_line(Glyphs *glyphs, Span line, uint8_t *to, size_t count);

#endif
