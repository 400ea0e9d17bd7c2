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

/* Gives a character one role as a cell, and none in the layout. */
static void make_cell(Alphabet *alphabet, uint32_t code, uint16_t kind) {
    if (code < 128) {
        alphabet->kinds[code] = (uint16_t)((alphabet->kinds[code] & SPELLING_KINDS) | kind);
        return;
    }
    const size_t index = find_wide(alphabet, code);
    alphabet->wide_count += index == alphabet->wide_count;
    alphabet->wide[index].code = code;
    alphabet->wide[index].kind = kind;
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

static const uint16_t LISTED_ROLES[CELL_KINDS] = {[CELL_WALL] = IS_USUAL | IS_WALL,
                                                  [CELL_HARD] = IS_USUAL | IS_WALL | IS_HARD,
                                                  [CELL_START] = IS_START,
                                                  [CELL_GOAL] = IS_GOAL};

static bool list_cells(Context *context, Alphabet *alphabet, Span list, CellKind kind) {
    const char *const name = LIST_NAMES[kind];
    const size_t most_wide = min_size(alphabet->wide_count + MAX_WIDE_WALLS, MAX_WIDE_CELLS);
    uint32_t code = take_listed(context, &list);
    if (code == END_OF_LIST && kind < CELL_START)
        return context_fail(context, "%s is empty; list the characters that are %swalls", name,
                            kind == CELL_HARD ? "hard " : "");
    for (; code != END_OF_LIST; code = take_listed(context, &list)) {
        if (!is_listable(code))
            return context_fail(context, "%s cannot hold %s", name, char_name(code).text);
        if (code >= 128 && find_wide(alphabet, code) == most_wide) {
            return context_fail(context,
                                "%s may list at most %d characters beyond ASCII, and all lists %d",
                                name, MAX_WIDE_WALLS, MAX_WIDE_CELLS);
        }
        make_cell(alphabet, code, LISTED_ROLES[kind]);
    }
    alphabet->own_cells = true;
    return context_ok(context);
}

/* Under a list of walls, every other visible character is open. */
static void open_all_but_markers(Alphabet *alphabet) {
    alphabet->own_walls = alphabet->own_goals = alphabet->many_spellings = true;
    remove_kind(alphabet, CELL_ROLES);
    for (size_t code = '!'; code <= '~'; code++) {
        if (!(alphabet->kinds[code] & IS_SEPARATOR)) alphabet->kinds[code] |= IS_OPEN;
    }
}

/* A character that is in two lists has been given the role of the later one. */
static bool check_list_kept(Context *context, const Alphabet *alphabet, Span list, CellKind kind) {
    for (uint32_t code; (code = take_listed(context, &list)) != END_OF_LIST;) {
        for (CellKind later = kind + 1; later < CELL_KINDS; later++) {
            if ((alphabet_kind(alphabet, code) ^ LISTED_ROLES[later]) & CELL_ROLES) continue;
            return context_fail(context, "both %s and %s hold %s; list each value once",
                                LIST_NAMES[kind], LIST_NAMES[later], char_name(code).text);
        }
    }
    return context_ok(context);
}

bool alphabet_add_lists(Context *context, const Span lists[CELL_KINDS], Alphabet *alphabet) {
    if (lists[CELL_WALL].at) {
        open_all_but_markers(alphabet);
        if (!lists[CELL_START].at) make_cell(alphabet, 'S', IS_START);
        if (!lists[CELL_GOAL].at) make_cell(alphabet, 'E', IS_GOAL);
    }
    if (lists[CELL_START].at) remove_kind(alphabet, IS_START);
    if (lists[CELL_GOAL].at) remove_kind(alphabet, IS_GOAL);
    alphabet->own_goals |= lists[CELL_GOAL].at != NULL;
    for (CellKind kind = CELL_WALL; kind < CELL_KINDS; kind++) {
        if (lists[kind].at) list_cells(context, alphabet, lists[kind], kind);
    }
    for (CellKind kind = CELL_WALL; kind < CELL_KINDS; kind++)
        check_list_kept(context, alphabet, lists[kind], kind);
    return context_ok(context);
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
