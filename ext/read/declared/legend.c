#include "read/declared/legend.h"

#include <stdio.h>

/* A value with more digits before its point, such as 3.4e38, stands for no data. */
enum { MOST_SCALED_DIGITS = 12 };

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

bool legend_lacks_walls(const Legend *legend) {
    const Span *lists = legend->options->lists;
    return !lists[CELL_WALL].at && !lists[CELL_OPEN].at && own_amount(legend) == AMOUNT_KINDS;
}

/* A value as a cost or a strength, or MISSING. A character must be a digit. */
static int64_t amount_of(const Legend *legend, const Values *value, AmountKind kind) {
    Number number = value->low;
    if (value->word.at || number.sign < 0) return MISSING;
    if (has_characters(&legend->lists)) {
        const uint32_t digit = (uint32_t)number_scaled(number, 0) - '0';
        if (digit > 9) return MISSING;
        number = number_of(digit);
    }
    const Number scale = legend->options->scale;
    if (scale.sign && number.sign) number = number_times(number, scale);
    if (number_compare(number, number_of(MOST_COST + 1)) > 0) return MISSING;
    if (!scale.sign && number_decimals(number)) return MISSING;
    const int64_t rounded = (int64_t)(number_scaled(number, 1) + 5) / 10;
    return rounded >= (kind == AMOUNT_COST) && rounded <= AMOUNTS[kind].most ? rounded : MISSING;
}

/* The strength 0 is an open cell. */
static Meaning meaning_of_number(const Legend *legend, const Values *value, AmountKind kind) {
    Meaning meaning = {CELL_KINDS, {0, 0}};
    const int64_t amount = amount_of(legend, value, kind);
    if (amount == MISSING) return meaning;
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

/* Under a list of walls, an H would be open. A first row may be a header, which would be too. */
static void advise_list_of_walls(const Legend *legend, const Builder *builder) {
    const Source *source = builder->source;
    Remedy remedy = {"; list the values that are walls with ", ACTION_SET_OPTIONS,
                     .settings = {{.name = "walls"}}};
    const Values hard =
        has_characters(&legend->lists) ? values_of_code('H') : values_of_field(span_of_string("H"));
    if (legend->lists.style != LEGEND_MAP &&
        lists_find(source->context, &legend->lists, &hard).kind == CELL_KINDS &&
        find_either(source->context, source->text, 'H', 'H') < source->text.end)
        remedy_set(&remedy, "hard", "H");
    if (!builder->row && builder->can_skip && builder->puzzle->grid.rows > 1) {
        Remedy skip = {"; if this line is a title or a header, leave it out with ",
                       .action = ACTION_SET_OPTIONS};
        remedy_set_number(&skip, "skip", (uint64_t)legend->options->skip + 1);
        if (builder->odd_first_row) context_advise(source->context, &skip);
        remedy.before = builder->odd_first_row ? ", or else list the values that are walls with "
                                               : "; delete this line if it names the columns, or "
                                                 "else list the values that are walls with ";
    }
    context_advise(source->context, &remedy);
}

/* Only a hard wall is offered, since any other list would give the cell an amount of its own. */
static void describe_bad_amount(const Legend *legend, Context *context, char *text, size_t size) {
    const AmountKind own = own_amount(legend);
    const bool digit = has_characters(&legend->lists);
    const Number scale = legend->options->scale;
    if (scale.sign) {
        (void)snprintf(
            text, size,
            "times %s is no cost, which rounds to a number from 1 to %d; change the scale",
            number_text(scale).text, MOST_COST);
    } else {
        (void)snprintf(text, size, "is no %s, which is a %s from %d to %u; correct it",
                       AMOUNTS[own].noun, digit ? "digit" : "whole number", own == AMOUNT_COST,
                       digit ? 9 : AMOUNTS[own].most);
    }
    context_advise(context,
                   &(Remedy){", or if no path may enter such a cell, list the value in hard",
                             .action = ACTION_EDIT_OPTIONS});
}

static bool refuse_value(const Legend *legend, const Builder *builder, const uint8_t *at,
                         const char *shown) {
    char fault[200] = "is in no list";
    if (own_amount(legend) != AMOUNT_KINDS) {
        describe_bad_amount(legend, builder->source->context, fault, sizeof fault);
    } else if (legend->options->lists[CELL_OPEN].at) {
        (void)snprintf(fault, sizeof fault, "is in no list; add it to walls or to open");
    } else if (legend->lists.style != LEGEND_IMAGE) {
        advise_list_of_walls(legend, builder);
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
        context_advise(builder->source->context,
                       &(Remedy){", or give the ends and use ", ACTION_SET_OPTIONS,
                                 .settings = {{"start", SETTING_TEXT, ""}}});
        return source_fail(builder->source, at,
                           "there is a second start in row %lu, column %lu, after the one in row "
                           "%d, column %d; keep one",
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

Meaning legend_meaning(Context *context, const Legend *legend, uint32_t code) {
    const Values value = values_of_code(code);
    return meaning_of(context, legend, &value, code);
}

bool legend_add_code(Legend *legend, Builder *builder, uint32_t code, const uint8_t *at, int byte) {
    if (byte != MISSING && legend->of_byte[byte].amounts[AMOUNT_COST])
        return add_cell(builder, legend->of_byte[byte], at);
    const Meaning meaning = legend_meaning(builder->source->context, legend, code);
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

/* Notes each cost for the advice on a scale. One that needs a scale counts as 1 until then. */
static void note_cost(Legend *legend, const Values *value, Span field, Meaning *meaning) {
    const Number cost = value->low;
    if (own_amount(legend) != AMOUNT_COST || legend->options->scale.sign || value->word.at ||
        cost.sign <= 0 || cost.exponent > MOST_SCALED_DIGITS ||
        (meaning->kind != CELL_KINDS &&
         number_compare(cost, number_of(meaning->amounts[AMOUNT_COST]))))
        return;
    if (number_compare(cost, legend->unscaled.greatest) > 0) legend->unscaled.greatest = cost;
    legend->unscaled.decimals = max_int(legend->unscaled.decimals, number_decimals(cost));
    if (meaning->kind != CELL_KINDS) return;
    if (!legend->unscaled.first.at) legend->unscaled.first = field;
    meaning->kind = CELL_OPEN;
}

bool legend_add_field(Legend *legend, Builder *builder, Span field) {
    const size_t slot =
        (span_size(field) * 23 + field.at[0] * 10U + field.end[-1]) % REMEMBERED_FIELDS;
    if (legend->recent[slot].field.at && spans_equal(legend->recent[slot].field, field))
        return add_cell(builder, legend->recent[slot].meaning, field.at);
    const Values value = values_of_field(field);
    Meaning meaning = meaning_of(builder->source->context, legend, &value, code_of_field(&value));
    note_cost(legend, &value, field, &meaning);
    legend->met_word |=
        value.word.at != NULL && !span_equals(field, "S") && !span_equals(field, "E");
    legend->recent[slot].field = field;
    legend->recent[slot].meaning = meaning;
    if (meaning.kind != CELL_KINDS) return add_cell(builder, meaning, field.at);
    char shown[sizeof(Excerpt) + 2];
    (void)snprintf(shown, sizeof shown, "'%s'", excerpt_of(field).text);
    return refuse_value(legend, builder, field.at, shown);
}

/* Advises the least power of ten that makes all costs whole, or else the greatest that fits. */
static bool refuse_unscaled(const Source *source, const Legend *legend) {
    const Number greatest = legend->unscaled.greatest;
    int32_t power = legend->unscaled.decimals;
    while (number_compare(number_times(greatest, number_power_of_ten(power)),
                          number_of(MOST_COST)) > 0)
        power--;
    Remedy remedy = {"; multiply and round all values with ", ACTION_SET_OPTIONS,
                     .after = ", which multiplies the lengths too"};
    remedy_set_decimal(&remedy, "scale", number_text(number_power_of_ten(power)).text);
    context_advise(source->context, &remedy);
    return source_fail(source, legend->unscaled.first.at,
                       "'%s' is no cost, which is a whole number from 1 to %d",
                       excerpt_of(legend->unscaled.first).text, MOST_COST);
}

bool legend_finish(const Source *source, const Legend *legend) {
    const Lists *lists = &legend->lists;
    if (legend->unscaled.first.at) return refuse_unscaled(source, legend);
    /* Among numbers alone, a word such as 50+ can match no cell. */
    if (!lists->odd_word.at || legend->met_word) return context_ok(source->context);
    return context_fail(source->context, NO_NUMBER, lists->odd_list,
                        excerpt_of(lists->odd_word).text);
}
