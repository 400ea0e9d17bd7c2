/* Lengths, as whole numbers that can be added and compared exactly.
 *
 * With octile moves a length is a + b * sqrt(2), and adding doubles in another order would round it
 * differently. So it is kept as a * STRAIGHT + b * DIAGONAL, where DIAGONAL / STRAIGHT is a
 * convergent of sqrt(2). No fraction with a smaller denominator lies between those two, so lengths
 * under the limit compare, and tie, just as the real numbers do. */
#ifndef WALLBREAK_LENGTH_H
#define WALLBREAK_LENGTH_H

#include "base/context.h"
#include "puzzle/rules.h"

/* What a path's cells add up to, both ends included. It is 0 where there is no path. */
typedef uint64_t Length;

#define ANY_LENGTH UINT64_MAX
#define OCTILE_STRAIGHT UINT64_C(3166815962)
#define OCTILE_DIAGONAL UINT64_C(4478554083)
#define LONGEST_OCTILE (4000000000 * OCTILE_STRAIGHT)

/* What a move into a cell of cost 1 adds. */
static inline Length move_unit(Rules rules, Move move) {
    return !rules.octile ? 1 : move < FOUR_MOVES ? OCTILE_STRAIGHT : OCTILE_DIAGONAL;
}

/* Fails on an octile length that is over the limit. No other length can be too long. */
INTERNAL bool length_check(Context *context, Rules rules, Length length);

/* The first length less the second, as users see it. */
INTERNAL double length_difference(Rules rules, Length a, Length b);

/* A length that is at least as long as all those that users see as at most `value`. */
INTERNAL Length length_up_to(Rules rules, double value);

typedef struct {
    char text[24];
} LengthText;

/* For pictures: a whole number, or with octile moves one with two decimals, in any locale. */
INTERNAL LengthText length_text(Rules rules, Length length);

#endif
