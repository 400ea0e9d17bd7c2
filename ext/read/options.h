/* What a caller says about how to read an input. */
#ifndef WALLBREAK_OPTIONS_H
#define WALLBREAK_OPTIONS_H

#include "base/span.h"
#include "puzzle/rules.h"
#include "text/number.h"

typedef enum {
    DECLARED_NOTHING,
    DECLARED_CHARS,
    DECLARED_FIELDS,
    DECLARED_ROOMS,
    DECLARED_PICTURE
} Declared;

/* How a number from 0 to 15 describes a room. */
typedef struct {
    const char *option; /* that says so, or NULL if fields are cells */
    bool are_openings;
    Move moves[FOUR_MOVES]; /* which cross the sides that the bits 1, 2, 4 and 8 stand for */
} RoomBits;

typedef enum { AMOUNT_COST, AMOUNT_STRENGTH, AMOUNT_KINDS } AmountKind;

static const struct {
    const char *option, *noun;
    uint32_t most;
} AMOUNTS[AMOUNT_KINDS] = {{"costs", "cost", MOST_COST}, {"strengths", "strength", MOST_STRENGTH}};

typedef struct {
    uint32_t list_size, amount;
} AmountHeader;

/* Where the cells get their costs, or their strengths. */
typedef struct {
    enum { AMOUNTS_NONE, AMOUNTS_LISTED, AMOUNTS_OWN_VALUES } source;
    Span table; /* for each list, an AmountHeader and then its bytes, with no alignment */
} Amounts;

/* What is said of a cell. Where nothing is, the kind is CELL_KINDS, and an amount 0. */
typedef struct {
    uint8_t kind; /* a CellKind */
    uint8_t strength;
    uint16_t cost;
} Meaning;

static inline Meaning open_at_cost(uint32_t cost) {
    return (Meaning){CELL_OPEN, 1, (uint16_t)cost};
}
static inline bool has_terrain(Meaning meaning) { return meaning.cost > 1 || meaning.strength > 1; }

/* It starts zeroed. The spans hold UTF-8, and `at` is NULL in one that is not given. */
typedef struct {
    Declared format;
    Span lists[CELL_KINDS];
    Amounts amounts[AMOUNT_KINDS];
    RoomBits bits;
    Number scale;                  /* for costs that are the cells' own values; 0 if not given */
    int64_t skip, rows, cols, pad; /* 0 if not given */
    int64_t ends[4];               /* the start's row and column and the goal's, from 1; or 0 */
    bool avoids_stride;            /* for the tests, which hold regular/ against the lexer */
    bool takes_census;             /* each value gets a number, and no meaning: see read_census */

    /* For messages: the name of an option for reading text that is given, and of one that needs
     * 'chars' or 'fields'. */
    const char *any_given, *needs_format;
} ReadOptions;

static inline bool has_lists(const ReadOptions *options) {
    bool any = options->amounts[AMOUNT_COST].source || options->amounts[AMOUNT_STRENGTH].source;
    for (size_t kind = 0; kind < CELL_KINDS; kind++) any |= options->lists[kind].at != NULL;
    return any;
}

/* The option that lists the values of each CellKind. */
static const char *const LIST_NAMES[CELL_KINDS] = {"open", "walls", "hard", "start", "goal"};

/* The name of an option that the automatic reader cannot take, or NULL. */
static inline const char *option_for_formats(const ReadOptions *options) {
    for (size_t kind = 0; kind < AMOUNT_KINDS; kind++) {
        if (options->amounts[kind].source) return AMOUNTS[kind].option;
    }
    return options->lists[CELL_OPEN].at ? LIST_NAMES[CELL_OPEN] : options->needs_format;
}

#endif
