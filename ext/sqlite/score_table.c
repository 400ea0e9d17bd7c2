#include "sqlite/score_table.h"

#include "core/wording.h"

/* Bad input is no failure here. Its message stays in the context, and is empty otherwise. */
static void list_one_row(Call *call, RowSet *rows) {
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
        SCORE_PARTS + 1, .takes_stored_rows = true, .list = list_one_row, .column = score_column};
    return &rows;
}

static void grade_column(const Call *call, const RowSet *rows, size_t index, int column,
                         sqlite3_context *result) {
    (void)rows, (void)index;
    if (!call->context.message[0]) {
        value_give(result, call->result.values[column]);
    } else if (column == GRADE_VERDICT) {
        value_give(result, text_value("bad_puzzle"));
    } else if (column == GRADE_ERROR) {
        value_give(result, text_value(error_in_sql(&call->context, "wallbreak").text));
    }
}

const RowSource *grade_rows(void) {
    static const RowSource rows = {"verdict TEXT, length INTEGER, breaks INTEGER, best INTEGER, "
                                   "mistake INTEGER, fault INTEGER, error TEXT",
                                   GRADE_PARTS, .takes_stored_rows = true, .list = list_one_row,
                                   .column = grade_column};
    return &rows;
}

static void sniff_column(const Call *call, const RowSet *rows, size_t index, int column,
                         sqlite3_context *result) {
    (void)rows, (void)index;
    value_give(result, call->result.values[column]);
}

const RowSource *sniff_rows(void) {
    static const RowSource rows = {"puzzle BLOB, options TEXT, legend TEXT, error TEXT",
                                   SNIFF_PARTS, .takes_stored_rows = true, .list = list_one_row,
                                   .column = sniff_column};
    return &rows;
}
