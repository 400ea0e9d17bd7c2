#include "read/legend.h"

#include <stdio.h>

static const Meaning NO_MEANING = {CELL_KINDS, 0, 0};

/* The amount that unlisted cells have as their own value, or AMOUNT_KINDS. */
static AmountKind own_amount(const ReadOptions *options) {
    AmountKind kind = 0;
    while (kind < AMOUNT_KINDS && options->amounts[kind].source != AMOUNTS_OWN_VALUES) kind++;
    return kind;
}

bool legend_open(const Source *source, LegendStyle style, Legend *legend) {
    const ReadOptions *options = source->options;
    *legend = (Legend){source, style, .least_own_cost = UINT32_MAX};
    if (!lists_read(source->context, options, style, &legend->lists)) return false;
    const Number highest = legend->lists.highest;
    if (style == LEGEND_FIELDS && own_amount(options) == AMOUNT_COST && !options->scale.sign &&
        number_compare(highest, number_of(MOST_COST)) < 0)
        legend->least_own_cost = (uint32_t)number_scaled(highest, 0) + 1;
    return true;
}

void legend_close(Legend *legend) {
    context_release(legend->source->context, legend->lists.entries.bytes);
    context_release(legend->source->context, legend->entries.bytes);
    legend->entries = legend->lists.entries = (Buffer){0};
}

/* What a value means in the format itself, or CELL_KINDS. */
static CellKind usual_kind(const Legend *legend, uint32_t code) {
    if (legend->style == LEGEND_IMAGE)
        return code == legend->black ? CELL_WALL : code == legend->white ? CELL_OPEN : CELL_KINDS;
    const bool map = legend->style == LEGEND_MAP;
    if (is_one_of(code, map ? MAP_WALLS : USUAL_WALLS) || (!map && code == FULL_BLOCK))
        return CELL_WALL;
    if (is_one_of(code, map ? MAP_OPEN : USUAL_OPEN " ")) return CELL_OPEN;
    return !map && code == 'H' ? CELL_HARD : CELL_KINDS;
}

/* Without a declared format, the lists have become part of the alphabet. */
static CellKind kind_in_alphabet(const Legend *legend, uint32_t code) {
    const uint32_t roles = alphabet_kind(&legend->source->alphabet, code);
    if (roles & IS_MARKER) return roles & IS_START ? CELL_START : CELL_GOAL;
    if (roles & (IS_HARD | IS_WALL)) return roles & IS_HARD ? CELL_HARD : CELL_WALL;
    return roles & IS_OPEN || code == ' ' ? CELL_OPEN : CELL_KINDS;
}

/* A value as a whole number up to MOST_COST, or MISSING. A character must be a digit. */
static int64_t number_in(const Legend *legend, const LegendEntry *entry) {
    const ReadOptions *options = legend->source->options;
    Number number = entry->value.low;
    if (entry->value.word.at || number.sign < 0) return MISSING;
    if (has_characters(legend->style)) {
        const uint32_t letter = (entry->code | 0x20) - 'a';
        if (options->bits.option && letter < 6) return 10 + letter;
        if (entry->code - '0' > 9) return MISSING;
        number = number_of(entry->code - '0');
    }
    if (options->scale.sign && number.sign) number = number_times(number, options->scale);
    if (number_compare(number, number_of(MOST_COST + 1)) > 0) return MISSING;
    if (!options->scale.sign && number_decimals(number)) return MISSING;
    return (int64_t)(number_scaled(number, 1) + 5) / 10;
}

/* The strength 0 is an open cell. The bits of a room are kept as a cost, plus 1. */
static Meaning meaning_of_number(const Legend *legend, const LegendEntry *entry) {
    const ReadOptions *options = legend->source->options;
    const int64_t number = number_in(legend, entry);
    if (number == MISSING) return NO_MEANING;
    if (options->bits.option)
        return number < 1 << FOUR_MOVES ? open_at_cost((uint32_t)number + 1) : NO_MEANING;
    const AmountKind kind = own_amount(options);
    if (number > AMOUNTS[kind].most || (kind == AMOUNT_COST && !number)) return NO_MEANING;
    return kind == AMOUNT_COST ? open_at_cost((uint32_t)number)
                               : (Meaning){number ? CELL_WALL : CELL_OPEN, (uint8_t)number, 1};
}

/* Sets the entry's meaning, and whether a list holds it. */
static void define(const Legend *legend, LegendEntry *entry) {
    const ReadOptions *options = legend->source->options;
    Meaning *meaning = &entry->meaning;
    if (options->takes_census) {
        *meaning = open_at_cost((uint32_t)legend_count(legend) + 1);
    } else if (legend->style == LEGEND_USUAL) {
        *meaning = (Meaning){(uint8_t)kind_in_alphabet(legend, entry->code), 1, 1};
        entry->listed = meaning->kind != CELL_OPEN;
    } else {
        const bool walls = options->lists[CELL_WALL].at;
        const bool open = options->lists[CELL_OPEN].at;
        *meaning = lists_find(legend->source->context, &legend->lists, &entry->value);
        entry->listed = meaning->kind != CELL_KINDS || meaning->cost;
        if (options->bits.option || (!entry->listed && own_amount(options) != AMOUNT_KINDS)) {
            *meaning = meaning_of_number(legend, entry);
        } else if (meaning->kind == CELL_KINDS && (meaning->cost || !(walls && open))) {
            *meaning = (Meaning){(uint8_t)(meaning->cost || walls ? CELL_OPEN
                                           : open                 ? CELL_WALL
                                                  : usual_kind(legend, entry->code)),
                                 0, meaning->cost};
        }
    }
    if (!meaning->cost) meaning->cost = 1;
    if (!meaning->strength) meaning->strength = 1;
}

static LegendEntry fresh_entry(const Legend *legend, Span text, uint32_t code) {
    if (legend->style != LEGEND_FIELDS)
        return (LegendEntry){values_of_code(code), text, .code = code};
    LegendEntry entry = {values_of_field(text), .first = text};
    const Number number = entry.value.low;
    if (!entry.value.word.at) {
        entry.code = !number.sign ? '0' : !number_compare(number, number_of(1)) ? '1' : 0;
    } else {
        entry.code = span_size(text) == 1 ? *text.at : entry.value.character;
    }
    return entry;
}

Meaning legend_peek(const Legend *legend, uint8_t byte) {
    LegendEntry entry = fresh_entry(legend, span_of(&byte, 1), byte);
    define(legend, &entry);
    return entry.meaning;
}

static size_t legend_chain(const Values *value) {
    uint64_t key = value->low.digits + (uint64_t)value->low.exponent + value->character;
    for (size_t i = 0; !value->character && i < min_size(span_size(value->word), 16); i++)
        key = key * 31 + value->word.at[i];
    return scramble(key) % LEGEND_CHAINS;
}

static LegendEntry *find_entry(const Legend *legend, const Values *value) {
    LegendEntry *entries = legend->entries.bytes;
    uint16_t number = legend->chains[legend_chain(value)];
    while (number && !values_meet(&entries[number - 1].value, value))
        number = entries[number - 1].next;
    return number ? &entries[number - 1] : NULL;
}

const LegendEntry *legend_find(const Legend *legend, Span text, uint32_t code) {
    const LegendEntry wanted = fresh_entry(legend, text, code);
    return find_entry(legend, &wanted.value);
}

/* Fails with the place and the value, and then the fault. */
static bool refuse_value(const Legend *legend, const Builder *builder, const LegendEntry *entry,
                         Span text, const char *fault) {
    const Source *source = legend->source;
    if (has_characters(legend->style))
        return source_fail(source, text.at, "%s %s", char_name(entry->code).text, fault);
    if (text.at) return source_fail(source, text.at, "'%s' %s", excerpt_of(text).text, fault);
    const Cell place = builder_place(builder);
    return context_fail(source->context, "row %d, column %d: the value %u %s", place.row + 1,
                        place.col + 1, entry->code, fault);
}

/* For a bad amount, only a hard wall is offered: any other list would give the cell an amount. */
static bool refuse_unknown(const Legend *legend, const Builder *builder, const LegendEntry *entry) {
    const ReadOptions *options = legend->source->options;
    const AmountKind own = own_amount(options);
    const bool digit = has_characters(legend->style);
    char fault[200];
    const char *sentence = fault;
    if (options->bits.option) {
        sentence = digit ? "is no room, which is a hex digit; correct it"
                         : "is no room, which is a whole number from 0 to 15; correct it";
    } else if (own == AMOUNT_KINDS) {
        sentence = options->lists[CELL_OPEN].at    ? "is in no list; add it to walls or to open"
                   : legend->style == LEGEND_USUAL ? "is not a cell"
                                                   : "is in no list";
    } else if (options->scale.sign) {
        (void)snprintf(
            fault, sizeof fault,
            "times %s is no cost, which rounds to a number from 1 to %d; change the scale",
            number_text(options->scale).text, MOST_COST);
    } else {
        (void)snprintf(fault, sizeof fault, "is no %s, which is a %s from %d to %u; correct it",
                       AMOUNTS[own].noun, digit ? "digit" : "whole number", own == AMOUNT_COST,
                       digit ? 9 : AMOUNTS[own].most);
    }
    if (own == AMOUNT_COST && !options->scale.sign && !digit && entry->value.low.sign > 0)
        context_advise(legend->source->context,
                       &(Remedy){", or multiply and round all values with ", ACTION_SET_OPTIONS,
                                 .settings = {{.name = "scale"}}});
    if (own != AMOUNT_KINDS)
        context_advise(legend->source->context,
                       &(Remedy){", or if no path may enter such a cell, list the value in hard",
                                 .action = ACTION_EDIT_OPTIONS});
    return refuse_value(legend, builder, entry, entry->first, sentence);
}

/* The usual alphabet holds a grid to one character for open cells, and one for walls. */
static bool check_spelling(Legend *legend, const Builder *builder, const LegendEntry *entry) {
    const Source *source = legend->source;
    const CellKind kind = entry->meaning.kind;
    const bool space = entry->code == ' ' && kind == CELL_OPEN;
    if (legend->style != LEGEND_USUAL || kind > CELL_WALL || space) return true;
    const uint32_t before = legend->spellings[kind];
    legend->spellings[kind] = entry->code;
    if (!before || source->alphabet.many_spellings || source->options->takes_census) return true;
    char fault[80];
    (void)snprintf(fault, sizeof fault, "is a second character for %s, after %s",
                   kind == CELL_WALL ? "walls" : "open cells", char_name(before).text);
    return refuse_value(legend, builder, entry, entry->first, fault);
}

/* Defines a new value. Returns its entry, which is `fresh` itself if there is no room, or NULL. */
static LegendEntry *admit(Legend *legend, const Builder *builder, LegendEntry *fresh) {
    define(legend, fresh);
    if (fresh->meaning.kind == CELL_KINDS ? !refuse_unknown(legend, builder, fresh)
                                          : !check_spelling(legend, builder, fresh))
        return NULL;
    legend->overflows = legend_count(legend) == MOST_LEGEND_ENTRIES;
    if (legend->overflows) return fresh;
    uint16_t *chain = &legend->chains[legend_chain(&fresh->value)];
    fresh->next = *chain;
    if (!buffer_append(legend->source->context, &legend->entries, fresh, sizeof *fresh))
        return NULL;
    *chain = (uint16_t)legend_count(legend);
    return (LegendEntry *)legend->entries.bytes + *chain - 1;
}

/* A goal's marker may repeat if it cannot be a stray letter: it is an E, or the caller named it. */
static bool check_marker(Legend *legend, const Builder *builder, const LegendEntry *entry,
                         Span text) {
    const bool start = entry->meaning.kind == CELL_START;
    const Cell first = start ? builder->puzzle->start : builder->puzzle->goal;
    const bool may_repeat = legend->style != LEGEND_USUAL || legend->source->alphabet.own_goals ||
                            (entry->code == 'E' && entry->repeats);
    if (first.row == MISSING || (!start && may_repeat)) return true;
    char fault[160];
    (void)snprintf(fault, sizeof fault,
                   "marks a second %s, after the one in row %d, column %d; keep one%s",
                   start ? "start" : "goal", first.row + 1, first.col + 1,
                   start ? "" : ", or write each goal as E");
    return refuse_value(legend, builder, entry, text, fault);
}

Meaning legend_add(Legend *legend, Builder *builder, Span text, uint32_t code) {
    LegendEntry fresh = fresh_entry(legend, text, code);
    LegendEntry *entry = find_entry(legend, &fresh.value);
    if (entry) entry->repeats = true;
    if (!entry && !(entry = admit(legend, builder, &fresh))) return NO_MEANING;
    *(builder->next < builder->width ? &entry->in_first_row : &entry->in_later_row) = true;
    const bool is_end = entry->meaning.kind > CELL_HARD;
    if ((is_end && !check_marker(legend, builder, entry, text)) ||
        !builder_add(builder, entry->meaning) || !context_tick(legend->source->context, 64))
        return NO_MEANING;
    return !is_end && (entry->repeats || entry->listed) ? entry->meaning : NO_MEANING;
}
