#include "sqlite/options.h"

#include "base/utf.h"

/* The lists come first, under the numbers of their kinds. */
typedef enum {
    OPTION_FORMAT = CELL_KINDS,
    OPTION_SKIP,
    OPTION_ROWS,
    OPTION_COLS,
    OPTION_K,
    OPTION_MOVES,
    OPTION_COUNT
} Option;

static const char *option_name(size_t option) {
    static const char *const names[] = {"format", "skip", "rows", "cols", "k", "moves"};
    return option < CELL_KINDS ? LIST_NAMES[option] : names[option - CELL_KINDS];
}

static size_t find_option(Value name) {
    size_t option = 0;
    while (option < OPTION_COUNT && !value_is_word(name, option_name(option))) option++;
    return option;
}

bool option_takes_text(Value name) { return find_option(name) < CELL_KINDS; }

static bool refuse_name(Context *context, Value name) {
    if (name.type == SQLITE_INTEGER || name.type == SQLITE_FLOAT) {
        return context_fail(
            context, "a number stands where an option's name should; write pairs such as 'k', 2");
    }
    return context_fail(context,
                        "there is no option '%s'; the options are k, moves, format, walls, hard, "
                        "open, start, goal, skip, rows and cols",
                        excerpt_of(name.bytes).text);
}

static bool read_format_name(Context *context, Value value, Declared *format) {
    static const char *const names[] = {"auto", "chars", "fields"};
    for (size_t i = 0; i < COUNT(names); i++) {
        *format = (Declared)i;
        if (value_is_word(value, names[i])) return true;
    }
    return context_fail(context, "format must be 'auto', 'chars' or 'fields'");
}

static bool read_option(Context *context, size_t option, Value value, Options *options) {
    const char *name = option_name(option);
    ReadOptions *reading = &options->reading;
    if (option < OPTION_K) reading->any_given = name;
    if (option >= OPTION_SKIP && option <= OPTION_COLS) reading->layout_given = name;
    switch (option) {
    case OPTION_FORMAT: return read_format_name(context, value, &reading->format);
    case OPTION_SKIP: return value_in_range(context, value, name, 0, INT64_MAX, "", &reading->skip);
    case OPTION_ROWS:
        return value_in_range(context, value, name, 1, GRID_MAX_CELLS, CELL_LIMIT, &reading->rows);
    case OPTION_COLS:
        return value_in_range(context, value, name, 1, GRID_MAX_CELLS, CELL_LIMIT, &reading->cols);
    case OPTION_K: return value_in_range(context, value, name, 0, INT64_MAX, "", &options->k);
    case OPTION_MOVES:
        options->moves = value_whole_number(value);
        return options->moves == FOUR_MOVES || options->moves == EIGHT_MOVES ||
               context_fail(context, "moves must be 4 or 8");
    default: reading->lists[option] = value.bytes; return true;
    }
}

bool options_read(Context *context, size_t count, const Value *values, Options *options) {
    bool given[OPTION_COUNT] = {false};
    for (size_t i = 0; i < count; i += 2) {
        const size_t option = find_option(values[i]);
        if (option == OPTION_COUNT) return refuse_name(context, values[i]);
        const char *name = option_name(option);
        if (given[option]) return context_fail(context, "the option %s is given twice", name);
        if (i + 1 == count) return context_fail(context, "the option %s has no value", name);
        if (!read_option(context, option, values[i + 1], options)) return false;
        given[option] = true;
    }
    return !given[OPTION_COLS] || options->reading.format != DECLARED_CHARS ||
           context_fail(context, "cols is for the format 'fields'; in 'chars', each line is a row");
}
