#include "read/alphabet.h"

enum {
    CELL_ROLES = IS_OPEN | IS_WALL | IS_HARD | IS_MARKER,
    SPELLING_KINDS = IS_LETTER | IS_DIGIT | IS_TILE
};

static void add_kind(Alphabet *alphabet, const char *characters, uint16_t kind) {
    for (; *characters; characters++) alphabet->kinds[(uint8_t)*characters] |= kind;
}

static void remove_kind(Alphabet *alphabet, uint16_t kind) {
    for (size_t code = 0; code < 128; code++) alphabet->kinds[code] &= (uint16_t)~kind;
}

/* The blocks of Unicode that hold scripts, as opposed to symbols, box drawing and emoji. */
static bool is_wide_letter(uint32_t code) {
    return (code >= 0xC0 && code < 0x2000 && code != 0xD7 && code != 0xF7) ||
           (code >= 0x3040 && code < 0xD800) || (code >= 0xF900 && code < 0xFE00) ||
           (code >= 0x20000 && code < 0x40000);
}

uint32_t alphabet_kind(const Alphabet *alphabet, uint32_t code) {
    if (code < 128) return alphabet->kinds[code];
    const uint32_t kind = is_wide_letter(code) ? IS_LETTER : code == FULL_BLOCK ? IS_TILE : 0;
    if (!alphabet->own_walls)
        return code == FULL_BLOCK && !alphabet->many_tiles ? kind | IS_WALL : kind;
    for (size_t i = 0; i < alphabet->wide_wall_count; i++) {
        if (alphabet->wide_walls[i] == code) return kind | IS_TILE | IS_WALL;
    }
    if (code == alphabet->markers[0]) return kind | IS_START;
    if (code == alphabet->markers[1]) return kind | IS_GOAL;
    return is_unseen(code) ? 0 : kind | IS_OPEN;
}

/* Gives an ASCII character one role as a cell, and none in the layout. */
static void make_cell(Alphabet *alphabet, uint32_t code, uint16_t kind) {
    alphabet->kinds[code] = (uint16_t)((alphabet->kinds[code] & SPELLING_KINDS) | kind);
}

/* Stands for the end of a list. No character or bad byte equals it. */
static const uint32_t END_OF_LIST = UINT32_MAX;

static uint32_t take_listed(Context *context, Span *list) {
    while (list->at < list->end && context_tick(context, 8)) {
        const uint32_t code = utf8_take(list);
        if (!is_ignored(code)) return plain_code(code);
    }
    return END_OF_LIST;
}

static bool list_markers(Context *context, Alphabet *alphabet, Span markers) {
    if (markers.at == markers.end) return true;
    const uint32_t start = alphabet->markers[0] = take_listed(context, &markers);
    const uint32_t goal = alphabet->markers[1] = take_listed(context, &markers);
    if (!is_listable(start) || !is_listable(goal) || start == goal ||
        take_listed(context, &markers) != END_OF_LIST) {
        return context_fail(context, "markers must be two different characters, for start and "
                                     "goal, or '' for none");
    }
    if (start < 128) make_cell(alphabet, start, IS_START);
    if (goal < 128) make_cell(alphabet, goal, IS_GOAL);
    return true;
}

static bool list_walls(Context *context, Alphabet *alphabet, Span walls) {
    uint32_t code = take_listed(context, &walls);
    if (code == END_OF_LIST) {
        return context_fail(context, "walls is empty; list the characters that are walls");
    }
    for (; code != END_OF_LIST; code = take_listed(context, &walls)) {
        if (!is_listable(code)) {
            return context_fail(context, "walls cannot hold %s", char_name(code).text);
        }
        if (alphabet_kind(alphabet, code) & IS_WALL) continue;
        if (code < 128) {
            make_cell(alphabet, code, IS_TILE | IS_WALL);
        } else if (alphabet->wide_wall_count < MAX_WIDE_WALLS) {
            alphabet->wide_walls[alphabet->wide_wall_count++] = code;
        } else {
            return context_fail(context, "walls may list at most %d characters beyond ASCII",
                                MAX_WIDE_WALLS);
        }
    }
    return context_ok(context);
}

bool alphabet_open(Context *context, const ReadOptions *options, Alphabet *alphabet) {
    *alphabet = (Alphabet){0};
    for (size_t code = 'a'; code <= 'z'; code++) {
        alphabet->kinds[code] = alphabet->kinds[code - 'a' + 'A'] = IS_LETTER;
    }
    add_kind(alphabet, "0123456789", IS_DIGIT);
    add_kind(alphabet, " \t", IS_BLANK);
    add_kind(alphabet, "\r\n", IS_NEWLINE);
    add_kind(alphabet, ",;|", IS_SEPARATOR);
    add_kind(alphabet, "\"'", IS_QUOTE);
    add_kind(alphabet, "[{(", IS_OPENER);
    add_kind(alphabet, "]})", IS_CLOSER);
    add_kind(alphabet, USUAL_OPEN, IS_TILE | IS_OPEN);
    add_kind(alphabet, USUAL_WALLS, IS_TILE | IS_WALL);
    add_kind(alphabet, "H", IS_HARD);
    add_kind(alphabet, START_LETTERS, IS_START);
    add_kind(alphabet, GOAL_LETTERS, IS_GOAL);
    if (!options->walls.at) return true;

    alphabet->own_walls = alphabet->many_tiles = true;
    alphabet->default_markers = !options->markers.at;
    remove_kind(alphabet, CELL_ROLES);
    for (size_t code = '!'; code <= '~'; code++) {
        if (!(alphabet->kinds[code] & IS_SEPARATOR)) alphabet->kinds[code] |= IS_OPEN;
    }
    const Span markers = options->markers.at ? options->markers : span_of_string("SE");
    return list_markers(context, alphabet, markers) &&
           list_walls(context, alphabet, options->walls);
}

void alphabet_use_map(Alphabet *alphabet) {
    alphabet->many_tiles = true;
    if (!alphabet->own_walls) {
        remove_kind(alphabet, CELL_ROLES);
        add_kind(alphabet, MAP_OPEN, IS_OPEN);
        add_kind(alphabet, MAP_WALLS, IS_WALL);
    } else if (alphabet->default_markers) {
        alphabet->default_markers = false;
        if (alphabet->kinds['S'] & IS_MARKER) make_cell(alphabet, 'S', IS_OPEN);
        if (alphabet->kinds['E'] & IS_MARKER) make_cell(alphabet, 'E', IS_OPEN);
    }
}
