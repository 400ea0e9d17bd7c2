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

/* It starts zeroed. The spans hold UTF-8, and `at` is NULL in one that is not given. */
typedef struct {
    Declared format;
    Span lists[CELL_KINDS];
    Amounts amounts[AMOUNT_KINDS];
    RoomBits bits;
    Number scale;             /* for costs that are the cells' own values; 0 if not given */
    int64_t skip, rows, cols; /* 0 if not given */

    /* For messages: the name of one of all those that is given, and of one of the last three. */
    const char *any_given, *layout_given;
} ReadOptions;

/* The option that lists the values of each CellKind. */
static const char *const LIST_NAMES[CELL_KINDS] = {"open", "walls", "hard", "start", "goal"};

#endif
