#include "read/declared/legend.h"

#include "read/declared/number.h"

#include <stdio.h>

/* Each cell is looked for in every entry. */
enum { MAX_ENTRIES = 4096 };

/* A word, or else the numbers from `low` to `high`. A character is the number of its code point,
 * and the value of a cell is a range of one number. */
typedef struct {
    Span word; /* `at` is NULL in a range */
    Number low, high;
    CellKind kind;
} Entry;

static Entry entry_of_code(uint32_t code) {
    return (Entry){.low = number_of(code), .high = number_of(code)};
}

static bool is_spelled(Span text, const char *lower_case) {
    if (span_size(text) != strlen(lower_case)) return false;
    while (text.at < text.end && (*text.at | 0x20) == *lower_case++) text.at++;
    return text.at == text.end;
}

static Entry entry_of_field(Span field) {
    Number number;
    if (number_parse(field, &number)) return (Entry){.low = number, .high = number};
    if (is_spelled(field, "true") || is_spelled(field, "false"))
        return entry_of_code(span_size(field) == strlen("true"));
    return (Entry){.word = field};
}

static bool entries_meet(const Entry *a, const Entry *b) {
    if (a->word.at || b->word.at) return a->word.at && b->word.at && spans_equal(a->word, b->word);
    return number_compare(a->low, b->high) <= 0 && number_compare(b->low, a->high) <= 0;
}

/* The kind of the first entry that shares a value with this one and has another kind, or
 * CELL_KINDS. */
static CellKind find_kind(Context *context, const Legend *legend, const Entry *value,
                          CellKind other_than) {
    const Entry *entries = legend->entries.bytes;
    const size_t count = legend->entries.size / sizeof *entries;
    context_tick(context, 8 * count + 8);
    for (size_t i = 0; i < count; i++) {
        if (entries[i].kind != other_than && entries_meet(&entries[i], value))
            return entries[i].kind;
    }
    return CELL_KINDS;
}

static bool add_entry(Context *context, Legend *legend, Entry entry, CellKind kind, Span written) {
    const CellKind other = find_kind(context, legend, &entry, kind);
    if (other != CELL_KINDS) {
        return context_fail(context,
                            "both %s and %s hold '%s', or a part of it; list each value once",
                            LIST_NAMES[other], LIST_NAMES[kind], excerpt_of(written).text);
    }
    if (legend->entries.size / sizeof entry == MAX_ENTRIES) {
        return context_fail(context, "%s is too long: the lists may hold %d entries in all",
                            LIST_NAMES[kind], MAX_ENTRIES);
    }
    entry.kind = kind;
    legend->holds_slash |= memchr(written.at, '/', span_size(written)) != NULL;
    return buffer_append(context, &legend->entries, &entry, sizeof entry);
}

static bool add_characters(Context *context, Legend *legend, Span list, CellKind kind) {
    while (list.at < list.end && context_tick(context, 8)) {
        const uint8_t *const at = list.at;
        const uint32_t code = plain_code(utf8_take(&list));
        if (is_ignored(code)) continue;
        if (!is_listable(code))
            return context_fail(context, "%s cannot hold %s", LIST_NAMES[kind],
                                char_name(code).text);
        add_entry(context, legend, entry_of_code(code), kind, (Span){at, list.at});
    }
    return context_ok(context);
}

static Span without_blanks(Span text) {
    while (text.at < text.end && (*text.at == ' ' || *text.at == '\t')) text.at++;
    while (text.at < text.end && (text.end[-1] == ' ' || text.end[-1] == '\t')) text.end--;
    return text;
}

/* An item with two dots is a range, unless it has no digit. */
static bool add_item(Context *context, Legend *legend, Span item, CellKind kind) {
    const char *const name = LIST_NAMES[kind];
    if (item.at == item.end)
        return context_fail(context, "%s has an empty item; part its values by single commas",
                            name);
    Entry entry = entry_of_field(item);
    const uint8_t *dots = NULL;
    bool digits = false;
    bool numerals = true;
    for (const uint8_t *at = item.at; at < item.end && context_tick(context, 2); at++) {
        if (!dots && at + 1 < item.end && at[0] == '.' && at[1] == '.') dots = at;
        numerals &= is_one_of(*at, "0123456789.-; \t");
        digits |= *at >= '0' && *at <= '9';
    }
    if (dots && digits) {
        entry.word = (Span){NULL, NULL};
        if (!number_parse(without_blanks((Span){item.at, dots}), &entry.low) ||
            !number_parse(without_blanks((Span){dots + 2, item.end}), &entry.high) ||
            number_compare(entry.low, entry.high) > 0) {
            return context_fail(context,
                                "%s holds '%s'; write a range from low to high, as 50..100", name,
                                excerpt_of(item).text);
        }
    }
    /* A word such as "1 2" or "50-100" is all too likely to be meant as numbers. */
    const bool numbers_only = legend->style == LEGEND_IMAGE;
    if (entry.word.at && (numbers_only || (digits && numerals))) {
        return context_fail(context,
                            "%s holds '%s', which is no number; part values by commas, and write a "
                            "range as 50..100",
                            name, excerpt_of(item).text);
    }
    return add_entry(context, legend, entry, kind, item);
}

static bool add_values(Context *context, Legend *legend, Span list, CellKind kind) {
    for (bool more = list.at < list.end; more;) {
        const uint8_t *comma = memchr(list.at, ',', span_size(list));
        if (!add_item(context, legend, without_blanks((Span){list.at, comma ? comma : list.end}),
                      kind))
            return false;
        more = comma;
        if (comma) list.at = comma + 1;
    }
    return true;
}

static bool has_characters(const Legend *legend) {
    return legend->style == LEGEND_CHARS || legend->style == LEGEND_MAP;
}

/* The usual marker, unless the caller named another or gave its letter another meaning. */
static void add_usual_marker(Context *context, Legend *legend, const char *letter, CellKind kind) {
    const Span word = span_of_string(letter);
    const Entry entry = has_characters(legend) ? entry_of_code(*word.at) : entry_of_field(word);
    if (!legend->options->lists[kind].at && find_kind(context, legend, &entry, kind) == CELL_KINDS)
        add_entry(context, legend, entry, kind, word);
}

bool legend_open(Context *context, const ReadOptions *options, LegendStyle style, Legend *legend) {
    *legend = (Legend){.options = options, .style = style};
    for (CellKind kind = 0; kind < CELL_KINDS; kind++) {
        const Span list = options->lists[kind];
        if (!list.at) continue;
        if (list.at == list.end && kind < CELL_START)
            return context_fail(context, "%s is empty; list some values, or leave it out",
                                LIST_NAMES[kind]);
        if (!(has_characters(legend) ? add_characters : add_values)(context, legend, list, kind))
            return false;
    }
    if (style == LEGEND_CHARS || style == LEGEND_FIELDS) {
        add_usual_marker(context, legend, "S", CELL_START);
        add_usual_marker(context, legend, "E", CELL_GOAL);
    }
    return context_ok(context);
}

void legend_close(Context *context, Legend *legend) {
    context_release(context, legend->entries.bytes);
}

/* What a value means in the format itself, or CELL_KINDS. */
static CellKind usual_kind(const Legend *legend, uint32_t code) {
    switch (legend->style) {
    case LEGEND_IMAGE:
        return code == legend->black ? CELL_WALL : code == legend->white ? CELL_OPEN : CELL_KINDS;
    case LEGEND_MAP:
        return is_one_of(code, MAP_WALLS)  ? CELL_WALL
               : is_one_of(code, MAP_OPEN) ? CELL_OPEN
                                           : CELL_KINDS;
    default:
        if (is_one_of(code, USUAL_WALLS) || code == FULL_BLOCK) return CELL_WALL;
        return is_one_of(code, USUAL_OPEN " ") ? CELL_OPEN : code == 'H' ? CELL_HARD : CELL_KINDS;
    }
}

/* `code` is the value as a character or a pixel, or 0 if it is neither. */
static CellKind kind_of(Context *context, const Legend *legend, const Entry *value, uint32_t code) {
    const CellKind listed = find_kind(context, legend, value, CELL_KINDS);
    const bool walls = legend->options->lists[CELL_WALL].at;
    const bool open = legend->options->lists[CELL_OPEN].at;
    if (listed != CELL_KINDS || (walls && open)) return listed;
    return walls ? CELL_OPEN : open ? CELL_WALL : usual_kind(legend, code);
}

static bool refuse_value(const Legend *legend, const Builder *builder, const uint8_t *at,
                         const char *shown) {
    const char *advice =
        legend->options->lists[CELL_OPEN].at ? "add it to one, or give only one of walls and open"
        : legend->style == LEGEND_IMAGE
            ? "say which are walls, as in wallbreak_puzzle(input, 'walls', '0..127')"
            : "list the values that are walls with the option walls";
    if (at) return source_fail(builder->source, at, "%s is in no list; %s", shown, advice);
    return context_fail(builder->source->context, "row %lu, column %lu: %s is in no list; %s",
                        (unsigned long)builder->row + 1, (unsigned long)builder->col + 1, shown,
                        advice);
}

static bool add_cell(Builder *builder, CellKind kind, const uint8_t *at) {
    const Cell first = builder->puzzle->start;
    if (kind == CELL_START && first.row != MISSING) {
        return source_fail(builder->source, at,
                           "there is a second start in row %lu, column %lu, after the one in row "
                           "%d, column %d; keep one, or give 'start', '' and the ends",
                           (unsigned long)builder->row + 1, (unsigned long)builder->col + 1,
                           first.row + 1, first.col + 1);
    }
    if (kind >= CELL_HARD && !builder_mark(builder, kind)) return false;
    builder_add(builder, kind == CELL_WALL || kind == CELL_HARD);
    return context_ok(builder->source->context);
}

bool legend_add_code(const Legend *legend, Builder *builder, uint32_t code, const uint8_t *at,
                     int byte) {
    const Entry value = entry_of_code(code);
    const CellKind kind = kind_of(builder->source->context, legend, &value, code);
    if (kind == CELL_KINDS) {
        char pixel[32];
        (void)snprintf(pixel, sizeof pixel, "the value %u", code);
        return refuse_value(legend, builder, at,
                            has_characters(legend) ? char_name(code).text : pixel);
    }
    if (byte != MISSING && kind <= CELL_HARD) byte_kinds_add(&builder->known, (uint8_t)byte, kind);
    return add_cell(builder, kind, at);
}

/* The character of the usual alphabet that a field stands for, or 0. */
static uint32_t code_of_field(const Entry *value) {
    if (!value->word.at)
        return !value->low.sign ? '0' : !number_compare(value->low, number_of(1)) ? '1' : 0;
    Span rest = value->word;
    const uint32_t code = utf8_take(&rest);
    return rest.at == rest.end ? code : 0;
}

bool legend_add_field(Legend *legend, Builder *builder, Span field) {
    const size_t slot =
        (span_size(field) * 23 + field.at[0] * 10U + field.end[-1]) % REMEMBERED_FIELDS;
    if (legend->recent[slot].field.at && spans_equal(legend->recent[slot].field, field))
        return add_cell(builder, legend->recent[slot].kind, field.at);
    const Entry value = entry_of_field(field);
    const CellKind kind = kind_of(builder->source->context, legend, &value, code_of_field(&value));
    legend->recent[slot].field = field;
    legend->recent[slot].kind = kind;
    if (kind != CELL_KINDS) return add_cell(builder, kind, field.at);
    char shown[sizeof(Excerpt) + 2];
    (void)snprintf(shown, sizeof shown, "'%s'", excerpt_of(field).text);
    return refuse_value(legend, builder, field.at, shown);
}

bool legend_check_markers(Context *context, const Legend *legend, const Puzzle *puzzle) {
    for (CellKind kind = CELL_START; kind <= CELL_GOAL; kind++) {
        const Span list = legend->options->lists[kind];
        const bool found =
            kind == CELL_START ? puzzle->start.row != MISSING : puzzle->goal_count > 0;
        if (list.at == list.end || found) continue;
        return context_fail(context, "no cell is the %s, '%s'; correct it, or give '' for none",
                            LIST_NAMES[kind], excerpt_of(list).text);
    }
    return context_ok(context);
}
