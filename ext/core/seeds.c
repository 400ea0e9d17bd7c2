/* Checks the arguments of the functions that make a grid from a seed. */
#include "core/core.h"

#include "core/question.h"
#include "text/number.h"
#include "write/generate.h"

typedef struct {
    int32_t rows, cols;
    uint64_t seed;
} Order;

/* A seed may be negative, as half of those from random() are. */
static bool read_seed(Context *context, const Question *question, uint64_t *seed) {
    if (!question_has(context, question, ARG_SEED)) return false;
    Value value = *question->given[ARG_SEED];
    value.bytes = span_trimmed(value.bytes);
    const bool negative =
        span_take(&value.bytes, "-") || (value.type == VALUE_FLOAT && value.real < 0);
    if (negative && value.type == VALUE_FLOAT) value.real = -value.real;
    const int64_t number = value_whole_number(value);
    *seed = value.type == VALUE_INTEGER ? value.bits
            : negative                  ? -(uint64_t)number
                                        : (uint64_t)number;
    return value.type == VALUE_INTEGER || number != MISSING ||
           context_fail(context, "seed must be a whole number of at most 64 bits");
}

static bool read_number(Context *context, const Question *question, Argument which, int64_t least,
                        int64_t *number) {
    return question_has(context, question, which) &&
           value_in_range(context, *question->given[which], argument_name(which), least,
                          GRID_MAX_CELLS, CELL_LIMIT, number);
}

static bool read_order(Context *context, const Question *question, Order *order) {
    int64_t rows = 0;
    int64_t cols = 0;
    const bool sized = read_number(context, question, ARG_ROWS, 1, &rows) &&
                       read_number(context, question, ARG_COLS, 1, &cols) &&
                       puzzle_check_size(context, rows, cols);
    *order = (Order){(int32_t)rows, (int32_t)cols, 0};
    return sized && read_seed(context, question, &order->seed);
}

static bool read_odd_order(Context *context, const Question *question, Order *order) {
    return read_order(context, question, order) &&
           ((order->rows % 2 && order->cols % 2) ||
            context_fail(context, "rows and cols must be odd, as in %d x %d", order->rows | 1,
                         order->cols | 1));
}

/* The chance comes from the decimal digits, so that every platform gets the same chance. */
static bool read_chance(Context *context, const Question *question, uint32_t *chance) {
    if (!question_has(context, question, ARG_PERCENT)) return false;
    Number percent;
    if (!number_parse(span_trimmed(question->given[ARG_PERCENT]->bytes), &percent) ||
        percent.sign < 0 || number_compare(percent, number_of(100)) > 0) {
        return context_fail(context, "percent must be a number from 0 to 100");
    }
    *chance = (uint32_t)number_scaled(percent, CHANCE_DECIMALS);
    return true;
}

static bool give_text(Context *context, Result *result) {
    result->values[0] = value_of_bytes(context, VALUE_TEXT, &result->bytes);
    return context_ok(context);
}

bool make_random(Context *context, const Question *question, Result *result) {
    result_begin(result);
    Order order;
    uint32_t chance = 0;
    return read_order(context, question, &order) && read_chance(context, question, &chance) &&
           generate_random(context, order.rows, order.cols, chance, order.seed, &result->bytes) &&
           give_text(context, result);
}

bool make_maze(Context *context, const Question *question, Result *result) {
    result_begin(result);
    Order order;
    return read_odd_order(context, question, &order) &&
           generate_maze(context, order.rows, order.cols, order.seed, &result->bytes) &&
           give_text(context, result);
}

bool make_level(Context *context, const Question *question, Result *result) {
    result_begin(result);
    Order order;
    int64_t k = 0;
    int64_t decoys = 0;
    return read_odd_order(context, question, &order) &&
           read_number(context, question, ARG_K, 0, &k) &&
           read_number(context, question, ARG_DECOYS, 0, &decoys) &&
           generate_level(context, order.rows, order.cols, (uint32_t)k, (uint32_t)decoys,
                          order.seed, &result->bytes) &&
           give_text(context, result);
}
