#include "sqlite/score_table.h"

#include "core/wording.h"

/* Bad input is no failure here. Its message stays in the context, and is empty otherwise. */
static void list_score(Call *call, RowSet *rows) {
    Context *context = &call->context;
    rows->count = 1;
    if (context_ok(context)) context->message[0] = 0;
    if (context->status == STATUS_BAD_INPUT) context->status = STATUS_OK;
}

static void score_column(const Call *call, const RowSet *rows, size_t index, int column,
                         sqlite3_context *result) {
    (void)rows, (void)index;
    const bool failed = call->context.message[0];
    if (column < SCORE_PARTS && !failed) value_give(result, call->result.values[column]);
    if (column == SCORE_PARTS && failed)
        value_give(result, text_value(error_in_sql(&call->context, "wallbreak").text));
}

const RowSource *score_rows(void) {
    static const RowSource rows = {
        "length INTEGER, breaks INTEGER, min_breaks INTEGER, moves TEXT, error TEXT",
        SCORE_PARTS + 1, .takes_stored_rows = true, .list = list_score, .column = score_column};
    return &rows;
}
