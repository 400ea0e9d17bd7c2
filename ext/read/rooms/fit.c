#include "read/rooms/fit.h"

/* A room, or a gap in the border: blank, but for one marker. */
static Misfit check_blank(const uint8_t *glyphs, size_t from, size_t to, MisfitKind otherwise) {
    bool marked = false;
    for (size_t i = from; i < to; i++) {
        if (glyphs[i] == GLYPH_BLANK) continue;
        if (!is_marker(glyphs[i]))
            return (Misfit){otherwise == MISFIT_ROOM && glyphs[i] == GLYPH_ACROSS ? MISFIT_FLOOR
                                                                                  : otherwise,
                            i};
        if (marked) return (Misfit){MISFIT_MARKER, i};
        marked = true;
    }
    return (Misfit){MISFIT_NONE, 0};
}

static Misfit check_side(const uint8_t *glyphs, size_t from, size_t to, bool border) {
    const uint8_t first = glyphs[from];
    const bool wall = first == GLYPH_ACROSS || first == GLYPH_HARD;
    if (border && !wall) return check_blank(glyphs, from, to, MISFIT_STRETCH);
    for (size_t i = from; i < to; i++) {
        if (glyphs[i] != (wall ? first : GLYPH_BLANK)) return (Misfit){MISFIT_STRETCH, i};
    }
    return (Misfit){MISFIT_NONE, 0};
}

Misfit find_misfit(Context *context, const ArtShape *shape, size_t line, const uint8_t *glyphs) {
    const bool of_rooms = line % 2;
    for (size_t post = 0; context_tick(context, shape->pitch); post += shape->pitch) {
        const uint8_t glyph = glyphs[post];
        const bool last = post + 1 == shape->width;
        if (of_rooms && glyph > GLYPH_BLANK && glyph != GLYPH_UPRIGHT && glyph != GLYPH_HARD &&
            !(is_marker(glyph) && (!post || last)))
            return (Misfit){MISFIT_UPRIGHT, post};
        /* A marker there would be lost. */
        if (!of_rooms && (shape->checks_posts ? glyph != GLYPH_POST : is_marker(glyph)))
            return (Misfit){MISFIT_POST, post};
        if (last) break;
        const size_t next = min_size(post + shape->pitch, shape->width);
        const Misfit misfit =
            of_rooms ? check_blank(glyphs, post + 1, next, MISFIT_ROOM)
                     : check_side(glyphs, post + 1, next, !line || line + 1 == shape->lines);
        if (misfit.kind) return misfit;
        if (next == shape->width) return (Misfit){MISFIT_POST, next};
    }
    return (Misfit){MISFIT_NONE, 0};
}

const char *misfit_sentence(MisfitKind kind) {
    static const char *const sentences[] = {
        [MISFIT_INDENT] = "stands left of the first post; line up the lines of the art",
        [MISFIT_LENGTH] =
            "stands right of the first line's last post; line up the lines of the art",
        [MISFIT_POST] = "stands where line art has a post; posts are + or o, and evenly spaced",
        [MISFIT_STRETCH] = "does not fit between these posts; a side is all -, all H or all blank",
        [MISFIT_UPRIGHT] = "stands under a post, where line art has |, H or a blank",
        [MISFIT_ROOM] = ("stands in a room, which is blank but for one marker: S, E or G; list it "
                         "in start or goal, or with the format 'rooms' in open"),
        [MISFIT_FLOOR] =
            "stands in a room; line art needs a line of posts between each two lines of rooms",
        [MISFIT_MARKER] = "is a second marker in one room; keep one"};
    assert(kind != MISFIT_NONE);
    return sentences[kind];
}
