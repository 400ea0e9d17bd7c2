#include "read/alphabet.h"

enum {
    CELL_ROLES = IS_OPEN | IS_WALL | IS_HARD | IS_MARKER,
    SPELLING_KINDS = IS_LETTER | IS_DIGIT | IS_USUAL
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

static size_t find_wide(const Alphabet *alphabet, uint32_t code) {
    size_t index = 0;
    while (index < alphabet->wide_count && alphabet->wide[index].code != code) index++;
    return index;
}

uint32_t alphabet_kind(const Alphabet *alphabet, uint32_t code) {
    if (code < 128) return alphabet->kinds[code];
    const uint32_t kind = is_wide_letter(code) ? IS_LETTER : code == FULL_BLOCK ? IS_USUAL : 0;
    const size_t listed = find_wide(alphabet, code);
    if (listed < alphabet->wide_count) return kind | alphabet->wide[listed].kind;
    if (alphabet->own_walls) return is_unseen(code) ? 0 : kind | IS_OPEN;
    return code == FULL_BLOCK && !alphabet->many_spellings ? kind | IS_WALL : kind;
}

bool alphabet_add_cell(Alphabet *alphabet, uint32_t code, CellKind kind) {
    static const uint16_t roles[CELL_KINDS] = {IS_OPEN, IS_USUAL | IS_WALL,
                                               IS_USUAL | IS_WALL | IS_HARD, IS_START, IS_GOAL};
    const size_t index = find_wide(alphabet, code);
    if (code < 128) {
        alphabet->kinds[code] = (uint16_t)((alphabet->kinds[code] & SPELLING_KINDS) | roles[kind]);
    } else if (index < MAX_WIDE_CELLS) {
        alphabet->wide_count += index == alphabet->wide_count;
        alphabet->wide[index].code = code;
        alphabet->wide[index].kind = roles[kind];
    }
    return code < 128 || index < MAX_WIDE_CELLS;
}

/* Under a list of walls, every other visible character is open. */
void alphabet_make_room(Alphabet *alphabet, const Span lists[CELL_KINDS]) {
    alphabet->own_walls = alphabet->many_spellings = lists[CELL_WALL].at;
    alphabet->own_goals = alphabet->own_walls || lists[CELL_GOAL].at;
    if (lists[CELL_START].at) remove_kind(alphabet, IS_START);
    if (lists[CELL_GOAL].at) remove_kind(alphabet, IS_GOAL);
    if (alphabet->own_walls) remove_kind(alphabet, CELL_ROLES);
    for (size_t code = '!'; code <= '~' && alphabet->own_walls; code++) {
        if (!(alphabet->kinds[code] & IS_SEPARATOR)) alphabet->kinds[code] |= IS_OPEN;
    }
}

void alphabet_open(Alphabet *alphabet) {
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
    add_kind(alphabet, USUAL_OPEN, IS_USUAL | IS_OPEN);
    add_kind(alphabet, USUAL_WALLS, IS_USUAL | IS_WALL);
    add_kind(alphabet, "H", IS_HARD);
    add_kind(alphabet, START_LETTERS, IS_START);
    add_kind(alphabet, GOAL_LETTERS, IS_GOAL);
}

void alphabet_use_map(Alphabet *alphabet) {
    alphabet->many_spellings = true;
    remove_kind(alphabet, CELL_ROLES);
    add_kind(alphabet, MAP_OPEN, IS_OPEN);
    add_kind(alphabet, MAP_WALLS, IS_WALL);
}
