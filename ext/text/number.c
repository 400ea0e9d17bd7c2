#include "text/number.h"

#include <inttypes.h>
#include <stdio.h>

enum { NUMBER_DIGITS = 19, LONGEST_NUMBER = 400, LARGEST_EXPONENT = 100000 };

/* No double has such an exponent. SQLite writes infinity as 9e999 in JSON. */
enum { INFINITE_EXPONENT = 310 };

/* Among the 19 digits, the unit of the 15th. */
enum { DOUBLE_UNIT = 10000 };

static const uint64_t LEAST_DIGITS = 1000000000000000000U;

static Number normalized(Number number) {
    if (!number.digits) return (Number){0, 0, 0};
    while (number.digits < LEAST_DIGITS) number.digits *= 10;
    return number;
}

static Number rounded_as_double(Number number) {
    number.digits = (number.digits + DOUBLE_UNIT / 2) / DOUBLE_UNIT * DOUBLE_UNIT;
    return number.digits / 10 < LEAST_DIGITS
               ? number
               : (Number){number.sign, number.exponent + 1, LEAST_DIGITS};
}

static int32_t take_sign(Span *text) {
    if (span_take(text, "-") || span_take(text, "\xE2\x88\x92")) return -1; /* or U+2212 */
    span_take(text, "+");
    return 1;
}

static bool take_exponent(Span *text, int32_t *exponent) {
    const int32_t sign = take_sign(text);
    const int64_t value = take_whole_number(text);
    *exponent += sign * (int32_t)min_int64(value, LARGEST_EXPONENT);
    return value != MISSING;
}

int64_t whole_number_of(Span text) {
    span_take(&text, "+");
    const int64_t number = take_whole_number(&text);
    for (bool more = span_take(&text, "."); more;) more = span_take(&text, "0");
    return text.at == text.end ? number : MISSING;
}

bool number_parse(Span text, Number *number) {
    if (span_size(text) > LONGEST_NUMBER) return false;
    *number = (Number){take_sign(&text), 0, 0};
    if (span_is_spelled(text, "inf") || span_is_spelled(text, "infinity")) {
        *number = number_infinity(number->sign);
        return true;
    }
    bool any_digit = false;
    bool point = false;
    for (int kept = 0; text.at < text.end; text.at++) {
        if (*text.at == '.' && !point) {
            point = true;
            continue;
        }
        if (!span_starts_with_digit(text)) break;
        any_digit = true;
        const bool leading_zero = !kept && *text.at == '0';
        number->exponent += !leading_zero - point;
        if (leading_zero || kept == NUMBER_DIGITS) continue;
        number->digits = number->digits * 10 + (uint64_t)(*text.at - '0');
        kept++;
    }
    const bool scaled = span_take(&text, "e") || span_take(&text, "E");
    if (!any_digit || (scaled && !take_exponent(&text, &number->exponent)) || text.at < text.end)
        return false;
    *number = normalized(*number);
    if (point || scaled) *number = rounded_as_double(*number);
    if (number->exponent >= INFINITE_EXPONENT) *number = number_infinity(number->sign);
    return true;
}

Number number_of(uint32_t whole) {
    Number number = {1, 0, whole};
    for (; whole; whole /= 10) number.exponent++;
    return normalized(number);
}

Number number_infinity(int sign) { return (Number){sign, INFINITE_EXPONENT, LEAST_DIGITS}; }

NumberText number_text(Number number) {
    char digits[NUMBER_DIGITS + 2];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, number.digits);
    const bool plain = number.exponent >= 0 && number.exponent <= NUMBER_DIGITS;
    const int whole = plain && number.sign ? number.exponent : 1;
    while (count > whole && digits[count - 1] == '0') count--;
    char exponent[16] = "";
    if (!plain) (void)snprintf(exponent, sizeof exponent, "e%d", (int)number.exponent - 1);
    NumberText text;
    (void)snprintf(text.text, sizeof text.text, "%s%.*s%s%.*s%s", number.sign < 0 ? "-" : "",
                   whole ? whole : 1, whole ? digits : "0", count > whole ? "." : "", count - whole,
                   digits + whole, exponent);
    return text;
}

uint64_t number_scaled(Number number, int32_t decimals) {
    assert(number.sign >= 0 && number.exponent + decimals <= NUMBER_DIGITS);
    for (int32_t kept = NUMBER_DIGITS; kept > number.exponent + decimals && number.digits; kept--) {
        number.digits /= 10;
    }
    return number.digits;
}

Number number_times(Number a, Number b) {
    assert(a.sign > 0 && b.sign > 0);
    const uint64_t digits = a.digits / 1000000000 * (b.digits / 10000000000);
    return normalized((Number){1, a.exponent + b.exponent - (digits < LEAST_DIGITS), digits});
}

int32_t number_decimals(Number number) {
    int32_t count = number.sign ? NUMBER_DIGITS - number.exponent : 0;
    for (; count > 0 && number.digits % 10 == 0; count--) number.digits /= 10;
    return count > 0 ? count : 0;
}

int number_compare(Number a, Number b) {
    if (a.sign != b.sign) return a.sign - b.sign;
    if (a.exponent != b.exponent) return a.exponent < b.exponent ? -a.sign : a.sign;
    return a.digits == b.digits ? 0 : a.digits < b.digits ? -a.sign : a.sign;
}
