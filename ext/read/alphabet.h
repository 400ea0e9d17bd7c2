/* What each character means, in the layout of a text and as a cell. */
#ifndef WALLBREAK_ALPHABET_H
#define WALLBREAK_ALPHABET_H

#include "read/options.h"
#include "text/utf.h"

/* A character has a role in the layout, a role as a cell, or both. A caller's lists change them. */
enum {
    IS_END = 1 << 0,
    IS_BLANK = 1 << 1,
    IS_NEWLINE = 1 << 2,
    IS_SEPARATOR = 1 << 3,
    IS_QUOTE = 1 << 4,
    IS_OPENER = 1 << 5,
    IS_CLOSER = 1 << 6,
    IS_LETTER = 1 << 7,
    IS_DIGIT = 1 << 8,
    IS_USUAL = 1 << 9, /* usual in a row: the alphabet's open cells and walls, and listed walls */
    IS_OPEN = 1 << 10,
    IS_WALL = 1 << 11,
    IS_START = 1 << 12,
    IS_GOAL = 1 << 13,
    IS_HARD = 1 << 14, /* the usual H is a mere letter to the rules for titles; a listed one is a
                          wall too */

    IS_SPACE = IS_BLANK | IS_NEWLINE,
    IS_BRACKET = IS_OPENER | IS_CLOSER,
    IS_MARKER = IS_START | IS_GOAL,
};

enum { FULL_BLOCK = 0x2588, MAX_WIDE_CELLS = 80 };

#define USUAL_OPEN "0."
#define USUAL_WALLS "1#Xx@*"
#define MAP_OPEN ".GS"
#define MAP_WALLS "@OTW"
#define START_LETTERS "SsAa"
#define GOAL_LETTERS "EeGgFfBb"

typedef struct {
    uint16_t kinds[128]; /* of each ASCII character */
    struct {
        uint32_t code, kind;
    } wide[MAX_WIDE_CELLS]; /* listed characters beyond ASCII */
    size_t wide_count;
    bool own_walls;      /* the caller lists the walls, so that all others are open */
    bool own_goals;      /* or the goal's, which may then repeat */
    bool many_spellings; /* several characters may be open, and several walls */
} Alphabet;

/* Sets up the usual alphabet. */
INTERNAL void alphabet_open(Alphabet *alphabet);

/* Takes from the usual one the roles that these lists replace. */
INTERNAL void alphabet_make_room(Alphabet *alphabet, const Span lists[CELL_KINDS]);

/* Gives a character one role as a cell, and none in the layout. Returns false if there is no room.
 */
INTERNAL bool alphabet_add_cell(Alphabet *alphabet, uint32_t code, CellKind kind);

/* Changes it to that of a Moving AI map. */
INTERNAL void alphabet_use_map(Alphabet *alphabet);

INTERNAL uint32_t alphabet_kind(const Alphabet *alphabet, uint32_t code);

/* The variation selector after an emoji is no character of its own. */
#define EMOJI_SELECTOR "\xEF\xB8\x8F"

static inline bool is_ignored(uint32_t code) { return code == 0xFE0F; }

/* No-break spaces count as spaces. */
static inline uint32_t plain_code(uint32_t code) {
    return code == 0xA0 || code == 0x2007 || code == 0x202F ? ' ' : code;
}

static inline bool is_one_of(uint32_t code, const char *characters) {
    return code > 0 && code < 128 && strchr(characters, (int)code);
}

/* A control code, a character of no width, or a byte that is not UTF-8: never a cell by default. */
static inline bool is_unseen(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           code == 0xFEFF || code >= BAD_BYTE;
}

static inline uint32_t closer_of(uint32_t opener) { return opener == '(' ? ')' : opener + 2; }

#endif
