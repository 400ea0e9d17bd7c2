/* Decimal numbers, read the same in every locale and on every CPU. */
#ifndef WALLBREAK_NUMBER_H
#define WALLBREAK_NUMBER_H

#include "base/numbers.h"
#include "base/span.h"

/* Removes the digits at the front, and returns their number. That is MISSING if there are none, or
 * if it is over 2^63-1. */
static inline int64_t take_whole_number(Span *text) {
    enum { LONGEST = 400 };
    int64_t number = MISSING;
    bool fits = true;
    for (size_t i = 0; i < LONGEST && text->at < text->end && *text->at >= '0' && *text->at <= '9';
         i++) {
        const int digit = *text->at++ - '0';
        fits &= number <= (INT64_MAX - digit) / 10;
        if (fits) number = max_int64(number, 0) * 10 + digit;
    }
    return fits ? number : MISSING;
}

/* All of a text as a whole number from 0 to 2^63-1, such as 2, +2 or 2.0; or else MISSING. */
INTERNAL int64_t whole_number_of(Span text);

/* The value is sign * 0.digits * 10^exponent, where `digits` has exactly 19 of them. Zero is all 0.
 */
typedef struct {
    int32_t sign, exponent;
    uint64_t digits;
} Number;

/* Whether all of a text is a number, such as -1, 2.50, 5e-1 or inf. A whole number keeps 19 digits.
 * One with a point or an exponent keeps 15, as a double does, so that 1.000000000000000056e-01 is
 * 0.1.
 */
INTERNAL bool number_parse(Span text, Number *number);

INTERNAL Number number_of(uint32_t whole);
INTERNAL Number number_infinity(int sign);

typedef struct {
    char text[40];
} NumberText;

/* As number_parse reads it. */
INTERNAL NumberText number_text(Number number);

/* The whole part of a number times 10^decimals. That must be from 0 to 10^18. */
INTERNAL uint64_t number_scaled(Number number, int32_t decimals);

/* The product of two numbers that are over 0. It uses ten digits of the first and nine of the
 * second. */
INTERNAL Number number_times(Number a, Number b);

/* How many digits follow the point. */
INTERNAL int32_t number_decimals(Number number);

/* Negative, 0 or positive. */
INTERNAL int number_compare(Number a, Number b);

#endif
