#include "sqlite/score_table.h"

#include "search/search.h"

enum { SCORE_LENGTH, SCORE_BREAKS, SCORE_MIN_BREAKS, SCORE_MOVES, SCORE_ERROR, SCORE_COLUMNS };

/* It holds only what the query uses. The moves, as letters, are the row set's `extra`. */
typedef struct {
    Cost cost;
    int32_t min_breaks;
    bool bad_input; /* the call's context then has the message */
} Score;

/* Takes the cheapest search that gives the columns. */
static void find_cost(Call *call, RowSet *rows, Cost *cost) {
    Context *context = &call->context;
    if (rows->used_columns & COLUMN(SCORE_MOVES)) {
        Path path;
        search_path(context, &call->puzzle, USUAL_PLAN, &path);
        *cost = path.cost;
        rows->extra = path_spell(context, &path);
    } else if (rows->used_columns & COLUMN(SCORE_BREAKS)) {
        search_cost(context, &call->puzzle, USUAL_PLAN, cost);
    } else if (rows->used_columns & COLUMN(SCORE_LENGTH)) {
        search_length(context, &call->puzzle, USUAL_PLAN, &cost->length);
    }
}

static void score_search(Call *call, RowSet *rows) {
    Context *context = &call->context;
    Score score = {{0, MISSING}, MISSING, context->status == STATUS_BAD_INPUT};
    if (score.bad_input) {
        context->status = STATUS_OK;
    } else {
        find_cost(call, rows, &score.cost);
        if (score.cost.length && !score.cost.breaks) {
            score.min_breaks = 0;
        } else if (rows->used_columns & COLUMN(SCORE_MIN_BREAKS)) {
            search_min_breaks(context, &call->puzzle, &score.min_breaks);
        }
    }
    rows->data = context_allocate(context, sizeof score);
    if (rows->data) *(Score *)rows->data = score;
    rows->count = 1;
}

static void score_column(const Call *call, const RowSet *rows, size_t index, int column,
                         sqlite3_context *result) {
    (void)index;
    const Score *score = rows->data;
    const Cost cost = score->cost;
    if (column == SCORE_ERROR) {
        if (score->bad_input) give_message(result, "wallbreak", call->context.message);
    } else if (column == SCORE_MIN_BREAKS) {
        if (score->min_breaks != MISSING) sqlite3_result_int(result, score->min_breaks);
    } else if (cost.length && column == SCORE_MOVES) {
        sqlite3_result_text(result, rows->extra, cost.length - 1, SQLITE_TRANSIENT);
    } else if (cost.length) {
        sqlite3_result_int(result, column == SCORE_LENGTH ? cost.length : cost.breaks);
    }
}

const RowSource *score_rows(void) {
    static const RowSource rows = {
        "length INTEGER, breaks INTEGER, min_breaks INTEGER, moves TEXT, error TEXT", SCORE_COLUMNS,
        .takes_stored_rows = true, .search = score_search, .column = score_column};
    return &rows;
}
