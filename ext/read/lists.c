#include "read/lists.h"

#include "text/json.h"

/* Each cell is looked for in every entry. */
enum { MAX_ENTRIES = 4096 };

/* The option that a list belongs to, and what it says of its values. */
typedef struct {
    const char *name;
    Meaning meaning;
} List;

typedef struct {
    Values values;
    List list;
} Entry;

Values values_of_code(uint32_t code) {
    return (Values){.low = number_of(code), .high = number_of(code)};
}

Values values_of_field(Span field) {
    Number number;
    if (number_parse(field, &number)) return (Values){.low = number, .high = number};
    if (span_is_spelled(field, "true") || span_is_spelled(field, "false"))
        return values_of_code(span_size(field) == strlen("true"));
    Span rest = field;
    const uint32_t code = span_starts_with(rest, "\\u") ? json_take_escape(&rest)
                          : span_size(rest)             ? utf8_take(&rest)
                                                        : 0;
    span_take(&rest, EMOJI_SELECTOR);
    return (Values){field, .character = code >= 128 && rest.at == rest.end ? code : 0};
}

bool values_meet(const Values *a, const Values *b) {
    if (a->character || b->character) return a->character == b->character;
    if (a->word.at || b->word.at) return a->word.at && b->word.at && spans_equal(a->word, b->word);
    return number_compare(a->low, b->high) <= 0 && number_compare(b->low, a->high) <= 0;
}

Meaning lists_find(Context *context, const Lists *lists, const Values *value) {
    const Entry *entries = lists->entries.bytes;
    const size_t count = lists->entries.size / sizeof *entries;
    Meaning found = {CELL_KINDS, 0, 0};
    context_tick(context, 8 * count + 8);
    for (size_t i = 0; i < count; i++) {
        if (!values_meet(&entries[i].values, value)) continue;
        const Meaning said = entries[i].list.meaning;
        if (said.kind != CELL_KINDS) found.kind = said.kind;
        found.cost |= said.cost;
        found.strength |= said.strength;
    }
    return found;
}

static bool meanings_clash(Meaning a, Meaning b) {
    return (a.kind != b.kind && a.kind != CELL_KINDS && b.kind != CELL_KINDS) ||
           (a.cost && b.cost && a.cost != b.cost) ||
           (a.strength && b.strength && a.strength != b.strength);
}

static bool add_entry(Context *context, Lists *lists, Values values, List list, Span written) {
    const Entry *entries = lists->entries.bytes;
    const size_t count = lists->entries.size / sizeof *entries;
    for (size_t i = 0; i < count && context_tick(context, 8); i++) {
        const List other = entries[i].list;
        if (!meanings_clash(other.meaning, list.meaning) ||
            !values_meet(&entries[i].values, &values))
            continue;
        if (other.name == list.name)
            return context_fail(
                context, "%s gives two numbers to '%s', or to a part of it; list each value once",
                list.name, excerpt_of(written).text);
        return context_fail(context,
                            "both %s and %s hold '%s', or a part of it; list each value once",
                            other.name, list.name, excerpt_of(written).text);
    }
    if (count == MAX_ENTRIES) {
        return context_fail(context, "%s is too long: the lists may hold %d entries in all",
                            list.name, MAX_ENTRIES);
    }
    if (number_compare(values.high, lists->highest) > 0) lists->highest = values.high;
    lists->hold_slash |= memchr(written.at, '/', span_size(written)) != NULL;
    return buffer_append(context, &lists->entries, &(Entry){values, list}, sizeof(Entry));
}

static bool add_characters(Context *context, Lists *lists, Span text, List list) {
    while (text.at < text.end && context_tick(context, 8)) {
        const uint8_t *const at = text.at;
        const uint32_t code = plain_code(utf8_take(&text));
        if (is_ignored(code)) continue;
        if (!code || code >= BAD_BYTE || is_one_of(code, "\r\n"))
            return context_fail(context, "%s cannot hold %s", list.name, char_name(code).text);
        add_entry(context, lists, values_of_code(code), list, (Span){at, text.at});
    }
    return context_ok(context);
}

/* An end that is left out is infinite. */
static bool parse_range_end(Span text, int sign, Number *number) {
    text = span_trimmed(text);
    *number = number_infinity(sign);
    return text.at == text.end || number_parse(text, number);
}

/* An item with two dots is a range, unless it has no number. */
static bool add_item(Context *context, Lists *lists, Span item, List list) {
    const char *const name = list.name;
    if (item.at == item.end)
        return context_fail(context, "%s has an empty item; part its values by single commas",
                            name);
    Values entry = values_of_field(item);
    const uint8_t *dots = NULL;
    bool digits = false;
    bool letters = false;
    bool numerals = true;
    const bool compares = is_one_of(*item.at, "<>") && is_one_of(item.end[-1], "0123456789");
    for (const uint8_t *at = item.at; at < item.end && context_tick(context, 2); at++) {
        if (!dots && at + 1 < item.end && at[0] == '.' && at[1] == '.') dots = at;
        numerals &= is_one_of(*at, "0123456789.-; \t");
        digits |= *at >= '0' && *at <= '9';
        letters |= (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
    }
    Values range = {.word = {NULL, NULL}};
    if (dots && span_size(item) > 2 && parse_range_end((Span){item.at, dots}, -1, &range.low) &&
        parse_range_end((Span){dots + 2, item.end}, 1, &range.high) &&
        number_compare(range.low, range.high) <= 0) {
        entry = range;
        lists->hold_range = true;
    } else if (dots && digits) {
        return context_fail(context, "%s holds '%s'; write a range from low to high, as 50..100",
                            name, excerpt_of(item).text);
    }
    /* A word such as "1 2" or "50-100" is all too likely to be meant as numbers. */
    if (entry.word.at && (lists->style == LEGEND_IMAGE || (digits && (numerals || compares))))
        return context_fail(context, NO_NUMBER, name, excerpt_of(item).text);
    if (entry.word.at && digits && !letters) {
        lists->odd_word = item;
        lists->odd_list = name;
    }
    return add_entry(context, lists, entry, list, item);
}

static bool add_values(Context *context, Lists *lists, Span text, List list) {
    for (bool more = text.at < text.end; more;) {
        const uint8_t *comma = memchr(text.at, ',', span_size(text));
        if (!add_item(context, lists, span_trimmed((Span){text.at, comma ? comma : text.end}),
                      list))
            return false;
        more = comma;
        if (comma) text.at = comma + 1;
    }
    return true;
}

static bool add_list(Context *context, Lists *lists, Span text, List list) {
    return (has_characters(lists->style) ? add_characters : add_values)(context, lists, text, list);
}

/* A value with a strength is a wall. One with a cost may be of any kind. */
static bool add_amounts(Context *context, Lists *lists, Span table, AmountKind kind) {
    while (table.at < table.end) {
        AmountHeader header;
        memcpy(&header, table.at, sizeof header);
        const Span text = span_of(table.at + sizeof header, header.list_size);
        table.at = text.end;
        const List list = {AMOUNTS[kind].option,
                           kind == AMOUNT_COST ? (Meaning){CELL_KINDS, 0, (uint16_t)header.amount}
                                               : (Meaning){CELL_WALL, (uint8_t)header.amount, 0}};
        if (!header.list_size)
            return context_fail(context, "%s has an empty key; list some values in it", list.name);
        if (!add_list(context, lists, text, list)) return false;
    }
    return true;
}

/* The usual marker, unless the caller named another or made its letter another kind of cell. */
static void add_usual_marker(Context *context, Lists *lists, const char *letter, CellKind kind) {
    const Span word = span_of_string(letter);
    const Values value =
        has_characters(lists->style) ? values_of_code(*word.at) : values_of_field(word);
    if (lists_find(context, lists, &value).kind == CELL_KINDS)
        add_entry(context, lists, value, (List){LIST_NAMES[kind], {(uint8_t)kind, 0, 0}}, word);
}

bool lists_read(Context *context, const ReadOptions *options, LegendStyle style, Lists *lists) {
    *lists = (Lists){.style = style};
    for (CellKind kind = 0; kind < CELL_KINDS; kind++) {
        const Span text = options->lists[kind];
        if (!text.at) continue;
        if (text.at == text.end && kind < CELL_START)
            return context_fail(context, "%s is empty; list some values, or leave it out",
                                LIST_NAMES[kind]);
        if (!add_list(context, lists, text, (List){LIST_NAMES[kind], {(uint8_t)kind, 0, 0}}))
            return false;
    }
    for (AmountKind kind = 0; kind < AMOUNT_KINDS; kind++) {
        if (!add_amounts(context, lists, options->amounts[kind].table, kind)) return false;
    }
    if (style == LEGEND_CHARS || style == LEGEND_FIELDS ||
        (style == LEGEND_USUAL && options->lists[CELL_WALL].at)) {
        if (!options->lists[CELL_START].at) add_usual_marker(context, lists, "S", CELL_START);
        if (!options->lists[CELL_GOAL].at) add_usual_marker(context, lists, "E", CELL_GOAL);
    }
    return context_ok(context);
}

bool lists_change_alphabet(Context *context, const Lists *lists, const ReadOptions *options,
                           Alphabet *alphabet) {
    const Entry *entries = lists->entries.bytes;
    alphabet_make_room(alphabet, options->lists);
    for (size_t i = 0; i < lists->entries.size / sizeof *entries; i++) {
        const uint32_t code = (uint32_t)number_scaled(entries[i].values.low, 0);
        if (!alphabet_add_cell(alphabet, code, entries[i].list.meaning.kind))
            return context_fail(context,
                                "without a format, the lists may hold %d characters beyond ASCII",
                                MAX_WIDE_CELLS);
    }
    return true;
}
