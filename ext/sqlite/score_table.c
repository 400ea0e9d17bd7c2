#include "sqlite/score_table.h"

enum { SCORE_LENGTH, SCORE_BREAKS, SCORE_MIN_BREAKS, SCORE_MOVES, SCORE_ERROR, SCORE_COLUMNS };

/* Makes only the cheapest searches that give the columns which the query uses. */
static void find_score(Call *call, uint32_t columns, Answer *answer) {
    const Want want = columns & COLUMN(SCORE_MOVES)    ? WANT_PATH
                      : columns & COLUMN(SCORE_BREAKS) ? WANT_COST
                                                       : WANT_LENGTH;
    if (want != WANT_LENGTH || columns & COLUMN(SCORE_LENGTH)) call_search(call, want, answer);
    if (want == WANT_PATH && context_ok(&call->context)) path_spell(&call->context, &answer->path);
    if (want != WANT_LENGTH && answer->path.cost.length && !answer->path.cost.breaks)
        answer->fewest_breaks = 0;
    if (answer->fewest_breaks != MISSING || !(columns & COLUMN(SCORE_MIN_BREAKS))) return;
    Answer fewest;
    call_search(call, WANT_FEWEST_BREAKS, &fewest);
    answer->fewest_breaks = fewest.fewest_breaks;
    answer_release(&call->context, &fewest);
}

/* Bad input is no failure here. Its message stays in the context, and is empty otherwise. */
static void score_search(Call *call, RowSet *rows) {
    Context *context = &call->context;
    rows->count = 1;
    rows->answer.fewest_breaks = MISSING;
    if (context_ok(context)) find_score(call, rows->used_columns, &rows->answer);
    if (context_ok(context)) context->message[0] = 0;
    if (context->status != STATUS_BAD_INPUT) return;
    context->status = STATUS_OK;
    rows->answer.path.cost.length = 0;
    rows->answer.fewest_breaks = MISSING;
}

static void score_column(const Call *call, const RowSet *rows, size_t index, int column,
                         sqlite3_context *result) {
    (void)index;
    const Answer *answer = &rows->answer;
    const Path *path = &answer->path;
    if (column == SCORE_ERROR) {
        if (call->context.message[0]) give_message(result, "wallbreak", &call->context);
    } else if (column == SCORE_MIN_BREAKS) {
        if (answer->fewest_breaks != MISSING) sqlite3_result_int64(result, answer->fewest_breaks);
    } else if (path->cost.length && column == SCORE_MOVES) {
        sqlite3_result_text(result, (const char *)path->moves, (int)path->move_count,
                            SQLITE_TRANSIENT);
    } else if (path->cost.length && column == SCORE_LENGTH) {
        give_length(call, result, path->cost.length);
    } else if (path->cost.length) {
        sqlite3_result_int64(result, path->cost.breaks);
    }
}

const RowSource *score_rows(void) {
    static const RowSource rows = {
        "length INTEGER, breaks INTEGER, min_breaks INTEGER, moves TEXT, error TEXT", SCORE_COLUMNS,
        .takes_stored_rows = true, .search = score_search, .column = score_column};
    return &rows;
}
