/* Whether a line of art has each character where it belongs. */
#ifndef WALLBREAK_FIT_H
#define WALLBREAK_FIT_H

#include "read/rooms/glyphs.h"

typedef struct {
    size_t lines, width; /* in characters */
    size_t pitch;        /* from one post to the next */
    bool checks_posts;
} ArtShape;

typedef enum {
    MISFIT_NONE,
    MISFIT_INDENT,
    MISFIT_LENGTH,
    MISFIT_POST,
    MISFIT_STRETCH,
    MISFIT_UPRIGHT,
    MISFIT_ROOM,
    MISFIT_FLOOR,
    MISFIT_MARKER
} MisfitKind;

typedef struct {
    MisfitKind kind;
    size_t column;
} Misfit;

static inline bool is_marker(uint8_t glyph) { return glyph == GLYPH_START || glyph == GLYPH_GOAL; }

/* The first misfit among the Glyphs of the line with this number. */
INTERNAL Misfit find_misfit(Context *context, const ArtShape *shape, size_t line,
                            const uint8_t *glyphs);

/* It follows the name of the character. */
INTERNAL const char *misfit_sentence(MisfitKind kind);

#endif
