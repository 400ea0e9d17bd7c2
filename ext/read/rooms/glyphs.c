#include "read/rooms/glyphs.h"

Glyph usual_glyph(uint32_t code) {
    switch (code) {
    case ' ': return GLYPH_BLANK;
    case 'H': return GLYPH_HARD;
    case '+':
    case 'o': return GLYPH_POST;
    /* The wide ones are the light, heavy and double lines of box drawing. */
    case '-':
    case '_':
    case '=':
    case 0x2500:
    case 0x2501:
    case 0x2550: return GLYPH_ACROSS;
    case '|':
    case 0x2502:
    case 0x2503:
    case 0x2551: return GLYPH_UPRIGHT;
    default: return GLYPH_OTHER;
    }
}

bool glyphs_open(Glyphs *glyphs, const Source *source) {
    const ReadOptions *options = source->options;
    *glyphs = (Glyphs){source, .g_is_goal = !options->lists[CELL_GOAL].at};
    return lists_read(source->context, options, LEGEND_CHARS, &glyphs->lists);
}

void glyphs_close(Glyphs *glyphs) {
    context_release(glyphs->source->context, glyphs->lists.entries.bytes);
}

static Glyph look_up_glyph(const Glyphs *glyphs, uint32_t code) {
    const Values value = values_of_code(code);
    switch (lists_find(glyphs->source->context, &glyphs->lists, &value).kind) {
    case CELL_OPEN: return GLYPH_BLANK;
    case CELL_START: return GLYPH_START;
    case CELL_GOAL: return GLYPH_GOAL;
    default: return code == 'G' && glyphs->g_is_goal ? GLYPH_GOAL : usual_glyph(code);
    }
}

bool glyphs_of_line(Glyphs *glyphs, Span line, uint8_t *to, size_t count) {
    size_t done = 0;
    for (Char c; done < count && !((c = source_take(glyphs->source, &line)).kind & IS_END);) {
        const size_t slot = c.code % COUNT(glyphs->recent);
        if (glyphs->recent[slot].code_plus_one != c.code + 1) {
            glyphs->recent[slot].code_plus_one = c.code + 1;
            glyphs->recent[slot].glyph = look_up_glyph(glyphs, c.code);
        }
        to[done++] = (uint8_t)glyphs->recent[slot].glyph;
    }
    context_fill(glyphs->source->context, to + done, GLYPH_BLANK, count - done);
    return source_skip(glyphs->source, &line, IS_BLANK).kind & IS_END;
}
