/* The caller's lists of values, and their lookup. */
#ifndef WALLBREAK_LISTS_H
#define WALLBREAK_LISTS_H

#include "read/alphabet.h"
#include "text/number.h"

/* What the values of a format are, and which of them mean something without a list. */
typedef enum { LEGEND_USUAL, LEGEND_CHARS, LEGEND_MAP, LEGEND_FIELDS, LEGEND_IMAGE } LegendStyle;

static inline bool has_characters(LegendStyle style) { return style <= LEGEND_MAP; }

/* A word, or else the numbers from `low` to `high`. A character is the number of its code point,
 * and the value of a cell is a range of one number. */
typedef struct {
    Span word; /* `at` is NULL in a range */
    Number low, high;
    uint32_t character; /* of a word that is one beyond ASCII, perhaps as a JSON escape; or 0 */
} Values;

INTERNAL Values values_of_code(uint32_t code);
INTERNAL Values values_of_field(Span field);

INTERNAL bool values_meet(const Values *a, const Values *b);

typedef struct {
    LegendStyle style;
    Buffer entries;
    bool hold_slash, hold_range;
    Number highest; /* of their numbers, or 0 if that is higher */
    Span odd_word;  /* an entry with digits and no letters that is no number; `at` may be NULL */
    const char *odd_list; /* the option that holds it */
} Lists;

#define NO_NUMBER                                                                                  \
    "%s holds '%s', which is no number; part values by commas, and write a range as 50..100, or "  \
    "as 50.. for 50 and more"

/* Release the bytes of `entries` afterwards, whatever the outcome. */
INTERNAL bool lists_read(Context *context, const ReadOptions *options, LegendStyle style,
                         Lists *lists);

/* All that the lists say of one value. */
INTERNAL Meaning lists_find(Context *context, const Lists *lists, const Values *value);

/* For the automatic reader, to which a listed character is no part of the layout. */
INTERNAL bool lists_change_alphabet(Context *context, const Lists *lists,
                                    const ReadOptions *options, Alphabet *alphabet);

#endif
