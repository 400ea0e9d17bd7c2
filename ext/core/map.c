/* Bytes and options -> Map. */
#include "core/core.h"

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

bool map_read(Context *context, Value input, const Options *options, Map *map) {
    static const ReadOptions automatic;
    map->packed = packed_has_magic(input.bytes);
    if (input.type != VALUE_TEXT && input.type != VALUE_BLOB) {
        map->puzzle = puzzle_blank();
        if (input.type == VALUE_NULL) return context_fail(context, "grid is NULL");
        return context_fail(context, "grid is a number; a numeric column drops leading zeros, so "
                                     "store grids as TEXT or BLOB");
    }

    if (!options) return read_puzzle(context, input.bytes, &automatic, &map->puzzle);
    if (!read_puzzle(context, input.bytes, &options->reading, &map->puzzle)) {
        options_drop_given(context, options);
        return false;
    }
    return (!map->puzzle.grid.sides || check_rules_suit_rooms(context, options)) &&
           apply_rules(context, options, &map->puzzle.rules) &&
           (!options->cost_layer.at ||
            apply_cost_layer(context, options->cost_layer, &map->puzzle.grid)) &&
           (!(options->given[OPTION_COSTS] || options->given[OPTION_STRENGTHS]) ||
            settle_terrain(context, map));
}
