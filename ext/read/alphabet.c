#include "read/alphabet.h"

#include <string.h>

enum {
    CELL_KINDS = IS_OPEN | IS_WALL | IS_MARKER,
    SPELLING_KINDS = IS_LETTER | IS_DIGIT | IS_TILE
};

bool is_one_of(uint32_t code, const char *characters) {
    return code > 0 && code < 128 && strchr(characters, (int)code);
}

static void add_kind(Source *source, const char *characters, uint16_t kind) {
    for (; *characters; characters++) source->kinds[(uint8_t)*characters] |= kind;
}

static void remove_kind(Source *source, uint16_t kind) {
    for (size_t code = 0; code < 128; code++) source->kinds[code] &= (uint16_t)~kind;
}

/* The blocks of Unicode that hold scripts, as opposed to symbols, box drawing and emoji. */
static bool is_wide_letter(uint32_t code) {
    return (code >= 0xC0 && code < 0x2000 && code != 0xD7 && code != 0xF7) ||
           (code >= 0x3040 && code < 0xD800) || (code >= 0xF900 && code < 0xFE00) ||
           (code >= 0x20000 && code < 0x40000);
}

uint32_t alphabet_wide_kind(const Source *source, uint32_t code) {
    const uint32_t kind = is_wide_letter(code) ? IS_LETTER : code == FULL_BLOCK ? IS_TILE : 0;
    if (!source->own_walls)
        return code == FULL_BLOCK && !source->many_tiles ? kind | IS_WALL : kind;
    for (size_t i = 0; i < source->wide_wall_count; i++) {
        if (source->wide_walls[i] == code) return kind | IS_TILE | IS_WALL;
    }
    if (code == source->markers[0]) return kind | IS_START;
    if (code == source->markers[1]) return kind | IS_GOAL;
    const bool unseen = code < 0xA0 || code == 0xFEFF || (code >= 0x200B && code <= 0x200F);
    return unseen || code >= BAD_BYTE ? 0 : kind | IS_OPEN;
}

/* Gives an ASCII character one role as a cell, and none in the layout. */
static void make_cell(Source *source, uint32_t code, uint16_t kind) {
    source->kinds[code] = (uint16_t)((source->kinds[code] & SPELLING_KINDS) | kind);
}

static bool is_listable(Char c) { return c.code < BAD_BYTE && c.code && !(c.kind & IS_NEWLINE); }

static bool list_markers(Source *source, Span markers) {
    static const uint16_t kinds[2] = {IS_START, IS_GOAL};
    if (markers.at == markers.end) return true;
    const Char pair[2] = {source_take(source, &markers), source_take(source, &markers)};
    if (!is_listable(pair[0]) || !is_listable(pair[1]) || pair[0].code == pair[1].code ||
        !(source_peek(source, markers).kind & IS_END)) {
        return context_fail(source->context, "markers must be two different characters, for start "
                                             "and goal, or '' for none");
    }
    for (size_t i = 0; i < 2; i++) {
        source->markers[i] = pair[i].code;
        if (pair[i].code < 128) make_cell(source, pair[i].code, kinds[i]);
    }
    return true;
}

static bool list_walls(Source *source, Span walls) {
    if (source_peek(source, walls).kind & IS_END) {
        return context_fail(source->context, "walls is empty; list the characters that are walls");
    }
    for (Char c; !((c = source_take(source, &walls)).kind & IS_END);) {
        if (c.kind & IS_WALL) continue;
        if (!is_listable(c)) {
            return context_fail(source->context, "walls cannot hold %s", char_name(c.code).text);
        }
        if (c.code < 128) {
            make_cell(source, c.code, IS_TILE | IS_WALL);
        } else if (source->wide_wall_count < MAX_WIDE_WALLS) {
            source->wide_walls[source->wide_wall_count++] = c.code;
        } else {
            return context_fail(source->context,
                                "walls may list at most %d characters beyond ASCII",
                                MAX_WIDE_WALLS);
        }
    }
    return context_ok(source->context);
}

bool alphabet_set(Source *source, const Legend *legend) {
    for (size_t code = 'a'; code <= 'z'; code++) {
        source->kinds[code] = source->kinds[code - 'a' + 'A'] = IS_LETTER;
    }
    add_kind(source, "0123456789", IS_DIGIT);
    add_kind(source, " \t", IS_BLANK);
    add_kind(source, "\r\n", IS_NEWLINE);
    add_kind(source, ",;|", IS_SEPARATOR);
    add_kind(source, "\"'", IS_QUOTE);
    add_kind(source, "[{(", IS_OPENER);
    add_kind(source, "]})", IS_CLOSER);
    add_kind(source, "0.", IS_TILE | IS_OPEN);
    add_kind(source, "1#Xx@*", IS_TILE | IS_WALL);
    add_kind(source, START_LETTERS, IS_START);
    add_kind(source, GOAL_LETTERS, IS_GOAL);
    if (!legend->walls.at) return true;

    source->own_walls = source->many_tiles = true;
    source->default_markers = !legend->markers.at;
    remove_kind(source, CELL_KINDS);
    for (size_t code = '!'; code <= '~'; code++) {
        if (!(source->kinds[code] & IS_SEPARATOR)) source->kinds[code] |= IS_OPEN;
    }
    static const uint8_t usual[] = {'S', 'E'};
    return list_markers(source, legend->markers.at ? legend->markers : (Span){usual, usual + 2}) &&
           list_walls(source, legend->walls);
}

void alphabet_set_map(Source *source) {
    source->many_tiles = true;
    if (!source->own_walls) {
        remove_kind(source, CELL_KINDS);
        add_kind(source, ".GS", IS_OPEN);
        add_kind(source, "@OTW", IS_WALL);
    } else if (source->default_markers) {
        source->default_markers = false;
        if (source->kinds['S'] & IS_MARKER) make_cell(source, 'S', IS_OPEN);
        if (source->kinds['E'] & IS_MARKER) make_cell(source, 'E', IS_OPEN);
    }
}
