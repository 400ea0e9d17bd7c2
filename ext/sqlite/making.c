#include "sqlite/making.h"

#include "puzzle/edit.h"
#include "puzzle/terrain.h"
#include "read/options.h"
#include "read/packed.h"
#include "text/number.h"
#include "write/generate.h"
#include "write/write.h"

/* 'cost' is no kind of cell, and gives CELL_KINDS. */
static bool read_kind(Call *call, CellKind *kind) {
    for (*kind = CELL_OPEN; *kind < CELL_KINDS; ++*kind) {
        if (value_is_word(*call->given[ARG_KIND], cell_kind_name(*kind))) return true;
    }
    return value_is_word(*call->given[ARG_KIND], "cost") ||
           context_fail(&call->context,
                        "kind must be 'open', 'wall', 'hard', 'start' or 'goal', or 'cost'");
}

/* Gives 0 if there is none. */
static bool read_amount(Call *call, CellKind kind, int64_t *amount) {
    const Value *given = call->given[ARG_AMOUNT];
    const AmountKind which = kind == CELL_WALL ? AMOUNT_STRENGTH : AMOUNT_COST;
    if (!given)
        return kind != CELL_KINDS ||
               context_fail(&call->context, "give the cost as a fifth argument, after 'cost'");
    if (kind != CELL_KINDS && kind != CELL_WALL)
        return context_fail(&call->context, "only 'cost' and 'wall' take a number; leave it out");
    return value_in_range(&call->context, *given, AMOUNTS[which].noun, 1, AMOUNTS[which].most, "",
                          amount);
}

void answer_set(Call *call, sqlite3_context *result) {
    Context *context = &call->context;
    Cell cell = {0, 0};
    CellKind kind = CELL_OPEN;
    int64_t amount = 0;
    if (!call_read_cell(call, ARG_ROW, &cell) || !read_kind(call, &kind) ||
        !read_amount(call, kind, &amount))
        return;
    Puzzle edited = call->puzzle;
    puzzle_disown(&edited);
    const size_t index = grid_index(&edited.grid, cell);
    if (kind == CELL_KINDS) {
        puzzle_set_cost(context, &edited, index, (uint32_t)amount);
    } else if (puzzle_edit(context, &call->puzzle, cell, kind, &edited) && amount) {
        puzzle_set_strength(context, &edited, index, (uint32_t)amount);
    }
    Buffer bytes = {0};
    if (context_ok(context) && (amount || packed_has_magic(call->given[ARG_GRID]->bytes))) {
        write_packed(context, &edited, &bytes);
        give_blob(call, result, &bytes);
    } else if (context_ok(context)) {
        write_canonical(context, &edited, &bytes);
        give_text(call, result, &bytes);
    }
    puzzle_release(context, &edited);
}

typedef struct {
    int32_t rows, cols;
    uint64_t seed;
} Order;

/* A seed may be negative, as half of those from random() are. */
static bool read_seed(Call *call, uint64_t *seed) {
    Value value = *call->given[ARG_SEED];
    value.bytes = value_trimmed(value);
    const bool negative =
        span_take(&value.bytes, "-") || (value.type == SQLITE_FLOAT && value.real < 0);
    if (negative && value.type == SQLITE_FLOAT) value.real = -value.real;
    const int64_t number = value_whole_number(value);
    *seed = value.type == SQLITE_INTEGER ? value.bits
            : negative                   ? -(uint64_t)number
                                         : (uint64_t)number;
    return value.type == SQLITE_INTEGER || number != MISSING ||
           context_fail(&call->context, "seed must be a whole number of at most 64 bits");
}

static bool read_order(Call *call, Order *order) {
    Context *context = &call->context;
    int64_t rows = 0;
    int64_t cols = 0;
    const bool sized = value_in_range(context, *call->given[ARG_ROWS], "rows", 1, GRID_MAX_CELLS,
                                      CELL_LIMIT, &rows) &&
                       value_in_range(context, *call->given[ARG_COLS], "cols", 1, GRID_MAX_CELLS,
                                      CELL_LIMIT, &cols) &&
                       puzzle_check_size(context, rows, cols);
    *order = (Order){(int32_t)rows, (int32_t)cols, 0};
    return sized && read_seed(call, &order->seed);
}

/* It goes by the decimal digits, so that every platform gets the same chance. */
static bool read_chance(Call *call, uint32_t *chance) {
    Number percent;
    if (!number_parse(value_trimmed(*call->given[ARG_PERCENT]), &percent) || percent.sign < 0 ||
        number_compare(percent, number_of(100)) > 0) {
        return context_fail(&call->context, "percent must be a number from 0 to 100");
    }
    *chance = (uint32_t)number_scaled(percent, CHANCE_DECIMALS);
    return true;
}

void answer_random(Call *call, sqlite3_context *result) {
    Order order;
    uint32_t chance = 0;
    if (!read_order(call, &order) || !read_chance(call, &chance)) return;
    Buffer text = {0};
    generate_random(&call->context, order.rows, order.cols, chance, order.seed, &text);
    give_text(call, result, &text);
}

void answer_maze(Call *call, sqlite3_context *result) {
    Order order;
    if (!read_order(call, &order)) return;
    Buffer text = {0};
    if (order.rows % 2 && order.cols % 2) {
        generate_maze(&call->context, order.rows, order.cols, order.seed, &text);
    } else {
        context_fail(&call->context, "rows and cols must be odd, as in %d x %d", order.rows | 1,
                     order.cols | 1);
    }
    give_text(call, result, &text);
}
