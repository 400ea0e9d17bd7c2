#include "core/value.h"

#include "text/number.h"

#include <inttypes.h>
#include <stdio.h>

int64_t value_whole_number(Value value) {
    if (value.type == VALUE_INTEGER) return value.integer >= 0 ? value.integer : MISSING;
    if (value.type != VALUE_FLOAT) return whole_number_of(span_trimmed(value.bytes));
    const double real = value.real;
    return real >= 0 && real < 0x1p63 && real == (double)(int64_t)real ? (int64_t)real : MISSING;
}

bool value_in_range(Context *context, Value value, const char *name, int64_t least, int64_t most,
                    const char *purpose, int64_t *number) {
    assert(least >= 0);
    *number = value_whole_number(value);
    if (*number >= least && *number <= most) return true;
    char highest[24] = "2^63-1";
    if (most < INT64_MAX) (void)snprintf(highest, sizeof highest, "%" PRId64, most);
    const bool binary = value.type == VALUE_BLOB && *number == MISSING;
    return context_fail(context, "%s must be a whole number from %" PRId64 " to %s%s%s", name,
                        least, highest, purpose,
                        binary ? "; it came as a binary BLOB, as a NumPy integer does, so convert "
                                 "it with int()"
                               : "");
}
