#include "core/tally.h"

#include "read/netpbm.h"

#include <stdio.h>
#include <stdlib.h>

static void spell_value(const LegendEntry *entry, LegendStyle style, Count *value) {
    enum { LONGEST_NUMBER = 8 }; /* as it is written. NumPy writes 1 in 24 bytes */
    const size_t size = span_size(entry->first);
    if (has_characters(style) || entry->value.character) {
        utf8_put(entry->code, (uint8_t *)value->text);
    } else if (!entry->value.word.at && (!size || size > LONGEST_NUMBER)) {
        (void)snprintf(value->text, sizeof value->text, "%s", number_text(entry->value.low).text);
    } else {
        size_t kept = size < sizeof value->text ? size : sizeof value->text - sizeof "...";
        while (kept < size && (entry->first.at[kept] & 0xC0) == 0x80) kept--;
        (void)snprintf(value->text, sizeof value->text, "%.*s%s", (int)kept,
                       (const char *)entry->first.at, kept < size ? "..." : "");
    }
    value->code = value->text[1] ? entry->code : (uint8_t)value->text[0];
}

static int commonest_first(const void *left, const void *right) {
    const Count *a = left;
    const Count *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (int)a->number - (int)b->number;
}

bool tally_take(Context *context, Span input, ReadOptions options, Tally *tally) {
    *tally = (Tally){.format = options.format == DECLARED_FIELDS ? "fields"
                               : options.format                  ? "chars"
                                                                 : NULL};
    if (!read_census(context, input, options, &tally->census)) {
        context_forgive(context);
        return false;
    }
    const LegendEntry *entries = tally->census.entries.bytes;
    const Grid *cells = &tally->census.cells.grid;
    tally->count = tally->census.entries.size / sizeof *entries;
    tally->values = context_allocate_zeros(context, tally->count * sizeof(Count));
    for (size_t i = 0; i < grid_cells(cells) && context_tick(context, 2); i++) {
        const size_t index = grid_cost_at(cells, i) - 1;
        if (index < tally->count && !tally->values[index].count++)
            tally->values[index].first = grid_cell(cells, i);
    }
    if (!context_ok(context)) return false;
    for (size_t i = 0; i < tally->count; i++) {
        tally->values[i].number = (uint32_t)i + 1;
        spell_value(&entries[i], tally->census.style, &tally->values[i]);
    }
    qsort(tally->values, tally->count, sizeof(Count), commonest_first);
    return true;
}

void tally_release(Context *context, Tally *tally) {
    census_release(context, &tally->census);
    context_release(context, tally->values);
    *tally = (Tally){.census.cells = puzzle_blank()};
}

/* Runs such as #.# between blanks are parts of a drawing, and no fields. */
static bool looks_like_fields(const Tally *tally) {
    const LegendEntry *entries = tally->census.entries.bytes;
    for (size_t i = 0; i < tally->count; i++) {
        const Span word = entries[i].value.word;
        if (!word.at || entries[i].code) continue;
        for (const uint8_t *at = word.at; at < word.end && at < word.at + 40; at++) {
            if (is_one_of(*at, "#.*@+|") || *at == 0xE2) return false;
        }
    }
    return tally->census.cells.grid.cols > 1;
}

/* Commas or quotes in every row are no cells. */
static bool looks_like_characters(const Tally *tally) {
    for (size_t i = 0; i < tally->count; i++) {
        const Count *value = &tally->values[i];
        if (is_one_of(value->code, ",;\t\"") &&
            value->count >= (size_t)tally->census.cells.grid.rows)
            return false;
    }
    return true;
}

bool tally_take_likeliest(Context *context, Span input, const ReadOptions *given, Tally *tally) {
    ReadOptions cut = {given->format, .skip = given->skip, .rows = given->rows, .cols = given->cols,
                       .pad = given->pad};
    if (cut.format || netpbm_has_magic(input)) return tally_take(context, input, cut, tally);
    cut.format = DECLARED_FIELDS;
    if (tally_take(context, input, cut, tally) && looks_like_fields(tally)) return true;
    tally_release(context, tally);
    const bool needs_format = option_for_formats(given);
    if (!needs_format && tally_take(context, input, cut_by_detection(), tally)) return true;
    tally_release(context, tally);
    cut.format = DECLARED_CHARS;
    return tally_take(context, input, cut, tally) && looks_like_characters(tally);
}
