#include "core/options.h"

#include "core/amounts.h"
#include "read/alphabet.h"
#include "read/packed.h"
#include "text/utf.h"

static const char *option_name(size_t option) {
    static const char *const names[] = {"format",    "skip",      "rows",      "cols", "pad",
                                        "wall_bits", "open_bits", "k",         "ends", "moves",
                                        "corners",   "costs",     "strengths", "scale"};
    return option < CELL_KINDS ? LIST_NAMES[option] : names[option - CELL_KINDS];
}

size_t option_of(Span name) {
    size_t option = 0;
    while (option < OPTIONS && !span_is_spelled(name, option_name(option))) option++;
    return option;
}

bool option_takes_text(Value name) {
    return option_of(name.bytes) < CELL_KINDS || option_of(name.bytes) == OPTION_SCALE;
}

static bool refuse_name(Context *context, Value name) {
    if (name.type == VALUE_INTEGER || name.type == VALUE_FLOAT) {
        return context_fail(
            context, "a number stands where an option's name should; write pairs such as 'k', 2");
    }
    return context_fail(context,
                        "there is no option '%s'; the options are k, ends, moves, corners, costs, "
                        "strengths, scale, format, walls, hard, "
                        "open, start, goal, skip, rows, cols, pad, wall_bits and open_bits",
                        excerpt_of(name.bytes).text);
}

static bool read_format_name(Context *context, Value value, Declared *format) {
    static const char *const names[] = {"auto", "chars", "fields", "rooms", "picture"};
    for (size_t i = 0; i < COUNT(names); i++) {
        *format = (Declared)i;
        if (value_is_word(value, names[i])) return true;
    }
    return context_fail(context, "format must be 'auto', 'chars', 'fields', 'rooms' or 'picture'");
}

static bool read_room_bits(Context *context, size_t option, Value value, RoomBits *bits) {
    if (bits->option)
        return context_fail(context,
                            "wall_bits and open_bits both say what the bits are; keep one");
    *bits = (RoomBits){option_name(option), .are_openings = option == OPTION_OPEN_BITS};
    uint32_t named = 0;
    for (size_t bit = 0; bit < FOUR_MOVES && span_size(value.bytes) == FOUR_MOVES; bit++) {
        Move *move = &bits->moves[bit];
        while (*move < FOUR_MOVES && (value.bytes.at[bit] & ~0x20) != MOVES[*move].letter) ++*move;
        named |= 1U << *move;
    }
    return named == (1U << FOUR_MOVES) - 1 ||
           context_fail(context,
                        "%s must name the sides of the bits 1, 2, 4 and 8 by the letters D, L, R "
                        "and U, each once, as in 'LURD'",
                        bits->option);
}

static bool read_four_numbers(Context *context, Span text, int64_t *ends) {
    bool good = true;
    for (size_t i = 0; i < 4 && good; i++) {
        text = span_trimmed(text);
        ends[i] = take_whole_number(&text);
        text = span_trimmed(text);
        good = ends[i] > 0 && (i < 3 ? span_take(&text, ",") : text.at == text.end);
    }
    return good || context_fail(context, "ends must be the start's row and column and then the "
                                         "goal's, from 1, as in '2,2,9,9'");
}

static bool read_amounts(Context *context, AmountKind kind, Value value, Options *options) {
    if (kind == AMOUNT_COST && packed_has_magic(value.bytes)) {
        options->cost_layer = value.bytes;
        return true;
    }
    Amounts *amounts = options->reading.amounts;
    Buffer *table = &options->tables[kind];
    options->reading.any_given = AMOUNTS[kind].option;
    amounts[kind].source = value_is_word(value, "values") ? AMOUNTS_OWN_VALUES : AMOUNTS_LISTED;
    if (amounts[kind].source == AMOUNTS_OWN_VALUES) {
        if (amounts[AMOUNT_COST].source != amounts[AMOUNT_STRENGTH].source) return true;
        context_advise(context, &(Remedy){"; ", .action = ACTION_GIVE_COST_LAYER});
        return context_fail(context, "only one of costs and strengths may be 'values'");
    }
    if (!amounts_from_json(context, kind, value.bytes, table)) return false;
    if (table->size) amounts[kind].table = span_of(table->bytes, table->size);
    return true;
}

static bool read_option(Context *context, size_t option, Value value, Options *options) {
    const char *name = option_name(option);
    ReadOptions *reading = &options->reading;
    if (option < OPTION_K) reading->any_given = name;
    if (option >= OPTION_SKIP && option <= OPTION_PAD) reading->needs_format = name;
    switch (option) {
    case OPTION_FORMAT: return read_format_name(context, value, &reading->format);
    case OPTION_SKIP: return value_in_range(context, value, name, 0, INT64_MAX, "", &reading->skip);
    case OPTION_ROWS:
        return value_in_range(context, value, name, 1, GRID_MAX_CELLS, CELL_LIMIT, &reading->rows);
    case OPTION_COLS:
        return value_in_range(context, value, name, 1, GRID_MAX_CELLS, CELL_LIMIT, &reading->cols);
    case OPTION_PAD: return value_in_range(context, value, name, 0, 1, "", &reading->pad);
    case OPTION_ENDS: return read_four_numbers(context, value.bytes, reading->ends);
    case OPTION_WALL_BITS:
    case OPTION_OPEN_BITS: return read_room_bits(context, option, value, &reading->bits);
    case OPTION_K: return value_in_range(context, value, name, 0, INT64_MAX, "", &options->k);
    case OPTION_MOVES:
        options->octile = value_is_word(value, "octile");
        options->moves = options->octile ? EIGHT_MOVES : value_whole_number(value);
        return options->moves == FOUR_MOVES || options->moves == EIGHT_MOVES ||
               context_fail(context, "moves must be 4, 8 or 'octile'");
    case OPTION_CORNERS: return value_in_range(context, value, name, 0, 2, "", &options->corners);
    case OPTION_COSTS: return read_amounts(context, AMOUNT_COST, value, options);
    case OPTION_STRENGTHS: return read_amounts(context, AMOUNT_STRENGTH, value, options);
    case OPTION_SCALE:
        return (number_parse(span_trimmed(value.bytes), &reading->scale) &&
                reading->scale.sign > 0) ||
               context_fail(context, "scale must be a number over 0, such as 100 or 0.1");
    default: reading->lists[option] = value.bytes; return true;
    }
}

/* The ways of reading that give rooms, or may, take only some of the options. */
static bool check_options_apply(Context *context, const Options *options) {
    const ReadOptions *reading = &options->reading;
    const char *bits = reading->bits.option;
    if (bits && reading->format != DECLARED_FIELDS && reading->format != DECLARED_CHARS)
        return context_fail(context, "%s needs the format 'fields', or 'chars' for hex digits",
                            bits);
    if (reading->pad && (reading->format != DECLARED_CHARS || reading->cols || bits))
        return context_fail(context, "pad fills short lines with blanks, so it needs the format "
                                     "'chars', and takes no cols or bits");
    if (!bits && reading->format < DECLARED_ROOMS) return true;
    const bool picture = reading->format == DECLARED_PICTURE;
    for (size_t kind = 0; kind < AMOUNT_KINDS; kind++) {
        if (reading->amounts[kind].source)
            return picture
                       ? context_fail(
                             context,
                             "%s does not apply to a picture of blocks or thin walls; leave it out",
                             AMOUNTS[kind].option)
                       : refuse_with_thin_walls(context, AMOUNTS[kind].option);
    }
    for (size_t option = 0; option <= OPTION_COLS; option++) {
        const bool of_art = option != CELL_WALL && option != CELL_HARD && option != OPTION_COLS;
        const bool applies =
            option == OPTION_FORMAT || (bits ? option > OPTION_FORMAT : !picture && of_art);
        if (options->given[option] && !applies)
            return context_fail(context, "%s does not apply to %s; leave it out",
                                option_name(option),
                                bits      ? "rooms as bits"
                                : picture ? "the format 'picture'"
                                          : "the format 'rooms'");
    }
    return true;
}

bool options_read(Context *context, size_t count, const Value *values, Options *options) {
    *options = (Options){.octile = false};
    bool *const given = options->given;
    for (size_t i = 0; i < count; i += 2) {
        const size_t option = option_of(values[i].bytes);
        if (option == OPTIONS) return refuse_name(context, values[i]);
        const char *name = option_name(option);
        if (given[option]) return context_fail(context, "the option %s is given twice", name);
        if (i + 1 == count) return context_fail(context, "the option %s has no value", name);
        if (!read_option(context, option, values[i + 1], options)) return false;
        given[option] = true;
    }
    if (given[OPTION_SCALE] && options->reading.amounts[AMOUNT_COST].source != AMOUNTS_OWN_VALUES)
        return context_fail(
            context,
            "scale multiplies the cells' own values; leave it out, or set costs to 'values'");
    return check_options_apply(context, options);
}

/* Removes a character, with any emoji selector after it. */
static Value take_marker(Span *markers) {
    const uint8_t *const first = markers->at;
    if (markers->at < markers->end) utf8_take(markers);
    span_take(markers, EMOJI_SELECTOR);
    return (Value){VALUE_TEXT, .bytes = {first, markers->at}};
}

bool options_read_lists(Context *context, Value walls, const Value *markers, Options *options) {
    Span rest = markers ? markers->bytes : span_of_string("");
    const Value start = take_marker(&rest);
    const Value goal = take_marker(&rest);
    if (span_size(start.bytes) &&
        (span_size(rest) || !span_size(goal.bytes) || values_equal(start, goal)))
        context_fail(
            context,
            "markers must be two different characters, for start and goal, or '' for none");
    const Value pairs[] = {text_value("walls"), walls, text_value("start"), start,
                           text_value("goal"),  goal};
    options_read(context, markers ? COUNT(pairs) : 2, pairs, options);
    options->makes_text = true;
    memset(options->given, false,
           sizeof options->given); /* advice is for a new call, so it repeats them */
    return context_ok(context);
}

void options_release(Context *context, Options *options) {
    for (size_t i = 0; i < AMOUNT_KINDS; i++) context_release(context, options->tables[i].bytes);
}

/* A given list stays as it is. Another setting is named again only with a new value. */
static bool is_given(const Setting *setting, const Options *options) {
    const size_t option = option_of(span_of_string(setting->name));
    return option < OPTIONS && options->given[option] &&
           (setting->kind == SETTING_UNKNOWN ||
            (option < CELL_KINDS && *setting->value && span_size(options->reading.lists[option])));
}

void options_drop_given(Context *context, const Options *options) {
    size_t remedies = 0;
    for (size_t i = 0; i < context->remedy_count; i++) {
        Remedy *remedy = &context->remedies[i];
        const bool had_any = remedy->settings[0].name;
        size_t kept = 0;
        for (const Setting *setting = remedy->settings; setting->name; setting++) {
            if (!is_given(setting, options)) remedy->settings[kept++] = *setting;
        }
        remedy->settings[kept].name = NULL;
        if (kept || !had_any) context->remedies[remedies++] = *remedy;
    }
    context->remedy_count = remedies;
}
