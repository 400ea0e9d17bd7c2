#include "sqlite/options.h"

#include "base/utf.h"

typedef enum { OPTION_K, OPTION_MOVES, OPTION_COUNT } Option;

static const char *const option_names[OPTION_COUNT] = {"k", "moves"};

static bool is_named(Value value, const char *name) {
    return span_size(value.bytes) == strlen(name) &&
           !sqlite3_strnicmp((const char *)value.bytes.at, name, (int)strlen(name));
}

static bool refuse_name(Context *context, Value name) {
    if (name.type == SQLITE_INTEGER || name.type == SQLITE_FLOAT) {
        return context_fail(context, "a number stands where an option's name should; write "
                                     "pairs such as 'k', 2");
    }
    return context_fail(context, "there is no option '%s'; the options are k and moves",
                        excerpt_of(name.bytes).text);
}

static bool read_option(Context *context, Option option, Value value, Options *options) {
    if (option == OPTION_K)
        return value_in_range(context, value, "k", 0, INT64_MAX, "", &options->k);
    options->moves = value_whole_number(value);
    return options->moves == FOUR_MOVES || options->moves == EIGHT_MOVES ||
           context_fail(context, "moves must be 4 or 8");
}

bool options_read(Context *context, size_t count, const Value *values, Options *options) {
    bool given[OPTION_COUNT] = {false};
    for (size_t i = 0; i < count; i += 2) {
        Option option = 0;
        while (option < OPTION_COUNT && !is_named(values[i], option_names[option])) option++;
        if (option == OPTION_COUNT) return refuse_name(context, values[i]);
        const char *name = option_names[option];
        if (given[option]) return context_fail(context, "the option %s is given twice", name);
        if (i + 1 == count) return context_fail(context, "the option %s has no value", name);
        if (!read_option(context, option, values[i + 1], options)) return false;
        given[option] = true;
    }
    return true;
}
