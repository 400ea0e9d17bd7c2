#include "read/declared/number.h"

enum { NUMBER_DIGITS = 19, LONGEST_NUMBER = 400, LARGEST_EXPONENT = 100000 };

static const uint64_t LEAST_DIGITS = 1000000000000000000U;

static bool starts_with_digit(Span text) {
    return text.at < text.end && *text.at >= '0' && *text.at <= '9';
}

static Number normalized(Number number) {
    if (!number.digits) return (Number){0, 0, 0};
    while (number.digits < LEAST_DIGITS) number.digits *= 10;
    return number;
}

static Number rounded_as_double(Number number) {
    const uint64_t unit = 10000; /* of the 15th digit */
    number.digits = (number.digits + unit / 2) / unit * unit;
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
    if (!starts_with_digit(*text)) return false;
    int32_t value = 0;
    for (; starts_with_digit(*text); text->at++) {
        if (value < LARGEST_EXPONENT) value = value * 10 + (*text->at - '0');
    }
    *exponent += sign * value;
    return true;
}

bool number_parse(Span text, Number *number) {
    if (span_size(text) > LONGEST_NUMBER) return false;
    *number = (Number){take_sign(&text), 0, 0};
    bool any_digit = false;
    bool point = false;
    for (int kept = 0; text.at < text.end; text.at++) {
        if (*text.at == '.' && !point) {
            point = true;
            continue;
        }
        if (!starts_with_digit(text)) break;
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
    return true;
}

Number number_of(uint32_t whole) {
    Number number = {1, 0, whole};
    for (; whole; whole /= 10) number.exponent++;
    return normalized(number);
}

uint64_t number_scaled(Number number, int32_t decimals) {
    assert(number.sign >= 0 && number.exponent + decimals <= NUMBER_DIGITS);
    for (int32_t kept = NUMBER_DIGITS; kept > number.exponent + decimals && number.digits; kept--) {
        number.digits /= 10;
    }
    return number.digits;
}

int number_compare(Number a, Number b) {
    if (a.sign != b.sign) return a.sign - b.sign;
    if (a.exponent != b.exponent) return a.exponent < b.exponent ? -a.sign : a.sign;
    return a.digits == b.digits ? 0 : a.digits < b.digits ? -a.sign : a.sign;
}
