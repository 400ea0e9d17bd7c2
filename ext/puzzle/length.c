#include "puzzle/length.h"

#include <inttypes.h>
#include <stdio.h>

bool length_check(Context *context, Rules rules, Length length) {
    return !rules.octile || length <= LONGEST_OCTILE ||
           context_fail(context, "a length is over 4,000,000,000, the limit with octile moves; "
                                 "divide the costs by a common factor");
}

/* DIAGONAL^2 = 2 * STRAIGHT^2 + 1, so modulo STRAIGHT, multiplying by DIAGONAL again leaves b. */
static int64_t diagonal_part(Length length) {
    return (int64_t)(length % OCTILE_STRAIGHT * (OCTILE_DIAGONAL % OCTILE_STRAIGHT) %
                     OCTILE_STRAIGHT);
}

static int64_t straight_part(Length length) {
    return (int64_t)((length - (Length)diagonal_part(length) * OCTILE_DIAGONAL) / OCTILE_STRAIGHT);
}

double length_difference(Rules rules, Length a, Length b) {
    if (!rules.octile) return (double)(a - b);
    /* It is volatile so that no compiler fuses the product with the sum, which rounds
     * differently. */
    const volatile double diagonals =
        (double)(diagonal_part(a) - diagonal_part(b)) * 1.41421356237309504880;
    return (double)(straight_part(a) - straight_part(b)) + diagonals;
}

Length length_up_to(Rules rules, double value) {
    const double length = rules.octile ? value * (double)OCTILE_STRAIGHT * (1 + 1e-12) : value;
    return length < 1 ? 1 : length < (double)LONGEST_OCTILE ? (Length)length : ANY_LENGTH;
}

LengthText length_text(Rules rules, Length length) {
    LengthText shown;
    if (rules.octile) {
        const uint64_t hundredths = (uint64_t)(length_difference(rules, length, 0) * 100 + 0.5);
        (void)snprintf(shown.text, sizeof shown.text, "%" PRIu64 ".%02u", hundredths / 100,
                       (unsigned)(hundredths % 100));
    } else {
        (void)snprintf(shown.text, sizeof shown.text, "%" PRIu64, length);
    }
    return shown;
}
