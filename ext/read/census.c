#include "read/census.h"

#include <stdio.h>
#include <stdlib.h>

static void spell_value(const LegendEntry *entry, LegendStyle style, Count *value) {
    enum { LONGEST_NUMBER = 8 }; /* as it is written. NumPy writes 1 in 24 bytes */
    const size_t size = span_size(entry->first);
    if (has_characters(style) || entry->value.character) {
        const bool lone_surrogate = entry->code >= 0xD800 && entry->code <= 0xDFFF;
        utf8_put(lone_surrogate ? 0xFFFD : entry->code, (uint8_t *)value->text);
    } else if (!entry->value.word.at && (!size || size > LONGEST_NUMBER)) {
        (void)snprintf(value->text, sizeof value->text, "%s", number_text(entry->value.low).text);
    } else {
        const size_t most = size < sizeof value->text ? size : sizeof value->text - sizeof "...";
        const size_t kept = utf8_whole_bytes(span_of(entry->first.at, most));
        (void)snprintf(value->text, sizeof value->text, "%.*s%s", (int)kept,
                       (const char *)entry->first.at, kept < size ? "..." : "");
    }
    value->is_word = entry->value.word.at && !entry->code;
    value->code = value->text[1] ? entry->code : (uint8_t)value->text[0];
}

static int commonest_first(const void *left, const void *right) {
    const Count *a = left;
    const Count *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (int)a->number - (int)b->number;
}

void census_count(Census *census, const Legend *legend) {
    Context *context = legend->source->context;
    const LegendEntry *entries = legend->entries.bytes;
    const Grid *cells = &census->cells.grid;
    census->style = legend->style;
    census->count = legend_count(legend);
    Count *values = census->values = context_allocate_zeros(context, census->count * sizeof(Count));
    for (size_t i = 0; i < grid_cells(cells) && context_tick(context, 2); i++) {
        const size_t index = grid_cost_at(cells, i) - 1;
        if (index < census->count && !values[index].count++)
            values[index].first = grid_cell(cells, i);
    }
    if (!context_ok(context)) return;
    for (size_t i = 0; i < census->count; i++) {
        values[i].number = (uint32_t)i + 1;
        spell_value(&entries[i], legend->style, &values[i]);
    }
    qsort(values, census->count, sizeof(Count), commonest_first);
}

void census_release(Context *context, Census *census) {
    puzzle_release(context, &census->cells);
    context_release(context, census->values);
    census->values = NULL;
}
