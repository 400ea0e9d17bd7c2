/* Bytes and options -> Map. */
#include "core/core.h"

#include "core/advice.h"
#include "core/question.h"
#include "core/sniff.h"
#include "read/packed.h"
#include "read/read.h"
#include "write/write.h"

/* The costs stay where they lie, in the layer's bytes. */
static bool apply_cost_layer(Context *context, Span packed, Grid *grid) {
    Puzzle layer = puzzle_blank();
    if (packed_read(context, packed, &layer) &&
        (layer.grid.rows != grid->rows || layer.grid.cols != grid->cols)) {
        context_fail(
            context,
            "the layer in costs is %d x %d, but the grid is %d x %d; give one of the same size",
            layer.grid.rows, layer.grid.cols, grid->rows, grid->cols);
    }
    grid->costs = layer.grid.costs;
    grid->cost_bytes = layer.grid.cost_bytes;
    puzzle_release(context, &layer);
    return context_ok(context);
}

static bool apply_rules(Context *context, const Options *options, Rules *rules) {
    if (options->given[OPTION_K]) rules->k = options->k;
    if (options->given[OPTION_MOVES])
        *rules = (Rules){rules->k, (Move)options->moves, options->octile,
                         usual_open_corners(options->octile)};
    if (!options->given[OPTION_CORNERS]) return true;
    rules->open_corners = (uint8_t)(2 - options->corners);
    return rules->moves != FOUR_MOVES ||
           context_fail(
               context,
               "corners is a rule for diagonal moves; leave it out, or set moves to 8 or 'octile'");
}

static bool check_rules_suit_rooms(Context *context, const Options *options) {
    if (options->cost_layer.at) return refuse_with_thin_walls(context, "costs");
    return options->moves != EIGHT_MOVES || refuse_with_thin_walls(context, "diagonal moves");
}

/* A reader leaves its terrain unmeasured, and as it found it. Packing settles that. */
static bool settle_terrain(Context *context, Map *map) {
    Buffer bytes = {0};
    write_packed(context, &map->puzzle, &bytes);
    const Appearance appearance = map->puzzle.appearance;
    map_release(context, map);
    map->puzzle = puzzle_blank();
    map->puzzle.owned.walls = bytes.bytes;
    map->puzzle.appearance = appearance;
    return context_ok(context) &&
           packed_read(context, span_of(bytes.bytes, bytes.size), &map->puzzle);
}

static const ReadOptions AUTOMATIC;

static bool check_input_type(Context *context, Value input, Map *map) {
    map->packed = packed_has_magic(input.bytes);
    if (input.type == VALUE_TEXT || input.type == VALUE_BLOB) return true;
    map->puzzle = puzzle_blank();
    if (input.type == VALUE_NULL) return context_fail(context, "grid is NULL");
    return context_fail(context, "grid is a number; a numeric column drops leading zeros, so "
                                 "store grids as TEXT or BLOB");
}

/* The options that do not say how to read the input. */
static bool apply_options(Context *context, const Options *options, Map *map) {
    if (options->makes_text && !puzzle_has_any_end(&map->puzzle))
        return context_fail(
            context, "a value that occurs just once could be an end; give the markers of start "
                     "and goal as the third argument, or '' for the corners");
    return (!map->puzzle.grid.sides || check_rules_suit_rooms(context, options)) &&
           apply_rules(context, options, &map->puzzle.rules) &&
           (!options->cost_layer.at ||
            apply_cost_layer(context, options->cost_layer, &map->puzzle.grid)) &&
           (!(options->given[OPTION_COSTS] || options->given[OPTION_STRENGTHS]) ||
            settle_terrain(context, map));
}

bool map_read(Context *context, Value input, const Options *options, Map *map) {
    const ReadOptions *reading = options ? &options->reading : &AUTOMATIC;
    if (!check_input_type(context, input, map)) return false;
    if (read_puzzle(context, input.bytes, reading, &map->puzzle))
        return !options || apply_options(context, options, map);
    /* The sniffer's options would overrule those that the caller has chosen. */
    if (!map->packed && !context->remedy_count &&
        (reading->any_given || reading->ends[0] || !advise_reading(context, input.bytes)))
        advise_values(context, input.bytes, reading);
    if (options) options_drop_given(context, options);
    return false;
}

bool map_needs_no_pass(Value input) { return packed_has_only_walls(input.bytes); }

static bool check_ends(Context *context, Puzzle *puzzle) {
    return question_apply(context, &(Question){.ask = ASK_ERROR}, NEEDS_ENDS, puzzle);
}

bool map_sniff(Context *context, Value input, const Options *rules, bool has_ends, Map *map,
               Remedy *taken) {
    *taken = (Remedy){.action = ACTION_SET_OPTIONS};
    if (!check_input_type(context, input, map)) return false;
    const bool accepted = read_puzzle(context, input.bytes, &AUTOMATIC, &map->puzzle);
    if (accepted && !has_ends) check_ends(context, &map->puzzle);
    if (context->status == STATUS_BAD_INPUT && !map->packed) {
        const Context refusal = *context;
        context_forgive(context);
        map_release(context, map);
        const bool found = sniff_reading(context, input.bytes, taken, &map->puzzle);
        /* If the sniffer has failed, it has named a better cause. */
        if (!found && context_ok(context)) *context = refusal;
        if (!found && !accepted) advise_values(context, input.bytes, &AUTOMATIC);
        /* Given the ends alone, the command would read a picture by the pixel. */
        taken->before = ", along with ";
        if (found && !has_ends && !check_ends(context, &map->puzzle) &&
            context->status == STATUS_BAD_INPUT)
            context->remedies[context->remedy_count++] = *taken;
    }
    return context_ok(context) && (!rules || apply_options(context, rules, map));
}
