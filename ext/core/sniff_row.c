/* The row of wallbreak_sniff. */
#include "core/core.h"

#include "core/advice.h"
#include "core/wording.h"
#include "puzzle/edit.h"
#include "read/read.h"
#include "write/write.h"

static void append_text(Context *context, Buffer *bytes, const ShortText *text) {
    buffer_append(context, bytes, text->text, strlen(text->text));
}

/* A value of the ground may stand where an end is, but only a marker stands nowhere else. */
static CellKind kind_of_value(const Puzzle *puzzle, const Count *value) {
    if (value->count == 1 && same_cell(value->first, puzzle->start)) return CELL_START;
    if (value->count <= puzzle->goal_count && puzzle_is_goal(puzzle, value->first))
        return CELL_GOAL;
    return grid_kind(&puzzle->grid, value->first);
}

/* The options of a reading that cut the input up. Returns false if the cells are no single values.
 */
static bool cut_of_reading(const Remedy *options, const Puzzle *puzzle, ReadOptions *cut) {
    *cut = (ReadOptions){.format = DECLARED_NOTHING};
    for (const Setting *setting = options->settings; setting->name; setting++) {
        const size_t option = option_of(span_of_string(setting->name));
        if (option < CELL_KINDS) cut->lists[option] = span_of_string(setting->value);
        if (option != OPTION_FORMAT) continue;
        if (!strcmp(setting->value, "picture")) return false;
        cut->format = strcmp(setting->value, "fields") ? DECLARED_CHARS : DECLARED_FIELDS;
    }
    return !puzzle->grid.sides;
}

/* `puzzle` is NULL if there is no reading. */
static void write_legend(Context *context, Span input, const Remedy *options, const Puzzle *puzzle,
                         Buffer *json) {
    enum { MOST_VALUES = 32 };
    Census census = {.cells = puzzle_blank()};
    ReadOptions cut = {.format = DECLARED_NOTHING};
    const bool counted =
        puzzle ? cut_of_reading(options, puzzle, &cut) && read_census(context, input, cut, &census)
               : take_likeliest_census(context, input, &cut, &census);
    buffer_print(context, json, "[");
    for (size_t i = 0; counted && i < min_size(census.count, MOST_VALUES); i++) {
        const Count *value = &census.values[i];
        ShortText start = {""};
        write_json_string(&start, i ? ",{\"value\":" : "{\"value\":", value->text);
        append_text(context, json, &start);
        buffer_print(context, json, ",\"count\":%lu,\"kind\":", (unsigned long)value->count);
        if (puzzle && grid_holds(&puzzle->grid, value->first.row, value->first.col)) {
            buffer_print(context, json, "\"%s\"}", cell_kind_name(kind_of_value(puzzle, value)));
        } else {
            buffer_print(context, json, "null}");
        }
    }
    buffer_print(context, json, "]");
    census_release(context, &census);
}

/* The values lie one after the other in the result's bytes. */
bool make_sniff_row(Context *context, const Question *question, Result *result) {
    result_begin(result);
    const Value input = question->given[ARG_INPUT] ? *question->given[ARG_INPUT] : NULL_VALUE;
    Buffer *bytes = &result->bytes;
    Map map;
    Remedy options;
    ShortText text = {""}; /* the options, or else the error */
    const bool found = map_sniff(context, input, NULL, false, &map, &options);
    if (context->status == STATUS_BAD_INPUT) text = error_in_sql(context, "wallbreak_sniff");
    if (found) write_options_as_json(&text, &options);
    context_forgive(context);
    size_t ends[SNIFF_PARTS];
    for (SniffPart part = 0; part < SNIFF_PARTS; part++) {
        const bool wanted = question->parts >> part & 1;
        if (part == SNIFF_PUZZLE && found && wanted) write_packed(context, &map.puzzle, bytes);
        if (part == (found ? SNIFF_OPTIONS : SNIFF_ERROR)) append_text(context, bytes, &text);
        if (part == SNIFF_LEGEND && wanted)
            write_legend(context, input.bytes, &options, found ? &map.puzzle : NULL, bytes);
        ends[part] = bytes->size;
    }
    map_release(context, &map);
    for (size_t part = 0, from = 0; part < SNIFF_PARTS && context_ok(context);
         from = ends[part++]) {
        result->values[part] =
            ends[part] == from
                ? NULL_VALUE
                : (Value){part == SNIFF_PUZZLE ? VALUE_BLOB : VALUE_TEXT,
                          .bytes = span_of((uint8_t *)bytes->bytes + from, ends[part] - from)};
    }
    return context_ok(context);
}
