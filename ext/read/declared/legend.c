#include "read/declared/legend.h"

#include <stdio.h>

bool legend_open(Context *context, const ReadOptions *options, LegendStyle style, Legend *legend) {
    *legend = (Legend){.options = options};
    return lists_read(context, options, style, &legend->lists);
}

void legend_close(Context *context, Legend *legend) {
    context_release(context, legend->lists.entries.bytes);
}

/* What a value means in the format itself, or CELL_KINDS. */
static CellKind usual_kind(const Legend *legend, uint32_t code) {
    switch (legend->lists.style) {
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

/* The amount that unlisted cells have as their own value, or AMOUNT_KINDS. */
static AmountKind own_amount(const Legend *legend) {
    AmountKind kind = 0;
    while (kind < AMOUNT_KINDS && legend->options->amounts[kind].source != AMOUNTS_OWN_VALUES)
        kind++;
    return kind;
}

/* A value as a cost or a strength. A character must be a digit, and the strength 0 is an open
 * cell. */
static Meaning meaning_of_number(const Legend *legend, const Values *value, AmountKind kind) {
    Meaning meaning = {CELL_KINDS, {0, 0}};
    const bool digit = has_characters(&legend->lists);
    if (value->word.at || value->low.sign < 0 ||
        number_compare(value->low, number_of(MOST_COST)) > 0)
        return meaning;
    const uint32_t whole = (uint32_t)number_scaled(value->low, 0);
    const uint32_t amount = digit ? whole - '0' : whole;
    if (number_compare(value->low, number_of(whole)) || amount > (digit ? 9 : AMOUNTS[kind].most) ||
        (kind == AMOUNT_COST && !amount))
        return meaning;
    meaning.kind = kind == AMOUNT_STRENGTH && amount ? CELL_WALL : CELL_OPEN;
    meaning.amounts[kind] = (uint16_t)amount;
    return meaning;
}

/* `code` is the value as a character or a pixel, or 0 if it is neither. The kind is CELL_KINDS for
 * a value that means nothing. */
static Meaning meaning_of(Context *context, const Legend *legend, const Values *value,
                          uint32_t code) {
    const bool walls = legend->options->lists[CELL_WALL].at;
    const bool open = legend->options->lists[CELL_OPEN].at;
    Meaning meaning = lists_find(context, &legend->lists, value);
    if (meaning.kind == CELL_KINDS && meaning.amounts[AMOUNT_COST]) {
        meaning.kind = CELL_OPEN;
    } else if (meaning.kind == CELL_KINDS && own_amount(legend) != AMOUNT_KINDS) {
        meaning = meaning_of_number(legend, value, own_amount(legend));
    } else if (meaning.kind == CELL_KINDS && !(walls && open)) {
        meaning.kind = walls ? CELL_OPEN : open ? CELL_WALL : usual_kind(legend, code);
    }
    for (size_t i = 0; i < AMOUNT_KINDS; i++) {
        if (!meaning.amounts[i]) meaning.amounts[i] = 1;
    }
    return meaning;
}

static bool refuse_value(const Legend *legend, const Builder *builder, const uint8_t *at,
                         const char *shown) {
    const AmountKind own = own_amount(legend);
    char fault[200];
    if (own != AMOUNT_KINDS) {
        (void)snprintf(fault, sizeof fault,
                       "is no %s, which is a %s from %d to %u; round or scale the values, or list "
                       "this one in hard, walls or open",
                       AMOUNTS[own].noun, has_characters(&legend->lists) ? "digit" : "whole number",
                       own == AMOUNT_COST, has_characters(&legend->lists) ? 9 : AMOUNTS[own].most);
    } else {
        (void)snprintf(fault, sizeof fault, "is in no list; %s",
                       legend->options->lists[CELL_OPEN].at
                           ? "add it to one, or give only one of walls and open"
                       : legend->lists.style == LEGEND_IMAGE
                           ? "say which are walls, as in wallbreak_puzzle(input, 'walls', '0..127')"
                           : "list the values that are walls with the option walls");
    }
    if (at) return source_fail(builder->source, at, "%s %s", shown, fault);
    return context_fail(builder->source->context, "row %lu, column %lu: %s %s",
                        (unsigned long)builder->row + 1, (unsigned long)builder->col + 1, shown,
                        fault);
}

static bool has_terrain(Meaning meaning) {
    return meaning.amounts[AMOUNT_COST] > 1 || meaning.amounts[AMOUNT_STRENGTH] > 1;
}

static bool add_cell(Builder *builder, Meaning meaning, const uint8_t *at) {
    const CellKind kind = meaning.kind;
    const Cell first = builder->puzzle->start;
    if (kind == CELL_START && first.row != MISSING) {
        return source_fail(builder->source, at,
                           "there is a second start in row %lu, column %lu, after the one in row "
                           "%d, column %d; keep one, or give 'start', '' and the ends",
                           (unsigned long)builder->row + 1, (unsigned long)builder->col + 1,
                           first.row + 1, first.col + 1);
    }
    if (kind >= CELL_HARD && !builder_mark(builder, kind)) return false;
    if (has_terrain(meaning))
        builder_set_terrain(builder, meaning.amounts[AMOUNT_COST],
                            meaning.amounts[AMOUNT_STRENGTH]);
    builder_add(builder, kind == CELL_WALL || kind == CELL_HARD);
    return context_tick(builder->source->context, 8);
}

bool legend_add_code(Legend *legend, Builder *builder, uint32_t code, const uint8_t *at, int byte) {
    if (byte != MISSING && legend->of_byte[byte].amounts[AMOUNT_COST])
        return add_cell(builder, legend->of_byte[byte], at);
    const Values value = values_of_code(code);
    const Meaning meaning = meaning_of(builder->source->context, legend, &value, code);
    if (meaning.kind == CELL_KINDS) {
        char pixel[32];
        (void)snprintf(pixel, sizeof pixel, "the value %u", code);
        return refuse_value(legend, builder, at,
                            has_characters(&legend->lists) ? char_name(code).text : pixel);
    }
    if (byte != MISSING) legend->of_byte[byte] = meaning;
    if (byte != MISSING && meaning.kind <= CELL_HARD && !has_terrain(meaning))
        byte_kinds_add(&builder->known, (uint8_t)byte, meaning.kind);
    return add_cell(builder, meaning, at);
}

/* The character of the usual alphabet that a field stands for, or 0. */
static uint32_t code_of_field(const Values *value) {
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
        return add_cell(builder, legend->recent[slot].meaning, field.at);
    const Values value = values_of_field(field);
    const Meaning meaning =
        meaning_of(builder->source->context, legend, &value, code_of_field(&value));
    legend->recent[slot].field = field;
    legend->recent[slot].meaning = meaning;
    if (meaning.kind != CELL_KINDS) return add_cell(builder, meaning, field.at);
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
