/* A join filters its inner table again for each outer row, and gives it no index. So a cursor keeps
 * its rows for as long as its arguments stay the same, and looks up the ones that are wanted. */
#include "sqlite/table.h"

#include "sqlite/host.h"
#include "sqlite/kept_calls.h"
#include "sqlite/planner.h"
#include "text/short_text.h"

#include <math.h>

typedef struct {
    sqlite3_vtab base;
    const Table *table;
    const RowSource *rows;
    SqlHost host;
    size_t open_cursors; /* when the last one closes, all memory goes back to SQLite */
    /* The rows of the cursor that closed last. For a correlated subquery, SQLite opens a new cursor
     * for each outer row and then closes the old one. */
    TableCall *left_behind;
    CallHistory history;
} Instance;

typedef struct {
    sqlite3_vtab_cursor base;
    TableCall *made; /* the present call, and after it any that are kept */
    RowRange unread; /* the present row is at one end */
    bool descending;
    double only_length;   /* if not 0, rows of any other length are passed over */
    uint32_t may_be_null; /* a bit for each argument that the query has compared by IS */
} Cursor;

static Instance *instance_of(const Cursor *cursor) { return (Instance *)cursor->base.pVtab; }

/* With no type, a hidden column would turn the grid '0100' of an IN list into the number 100. */
static int declare_columns(sqlite3 *db, const Table *table) {
    ShortText sql = {""};
    short_text_add(&sql, "CREATE TABLE x(%s", table->rows()->columns);
    for (const Argument *argument = table->signature->arguments; *argument; argument++) {
        short_text_add(&sql, ", arg_%s BLOB HIDDEN", argument_name(*argument));
    }
    if (table->rows()->extra_columns) short_text_add(&sql, ", %s", table->rows()->extra_columns);
    short_text_add(&sql, ")");
    const int code = sqlite3_declare_vtab(db, sql.text);
    return code == SQLITE_OK ? sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS) : code;
}

static int table_connect(sqlite3 *db, void *data, int count, const char *const *words,
                         sqlite3_vtab **made, char **error) {
    (void)count, (void)words, (void)error;
    const Table *table = data;
    const int code = declare_columns(db, table);
    if (code != SQLITE_OK) return code;
    Instance *instance = sqlite3_malloc64(sizeof *instance);
    if (!instance) return SQLITE_NOMEM;
    *instance = (Instance){.table = table, .rows = table->rows()};
    host_open(&instance->host, db);
    *made = &instance->base;
    return SQLITE_OK;
}

static int table_disconnect(sqlite3_vtab *vtab) {
    assert(!((Instance *)vtab)->open_cursors);
    sqlite3_free(vtab);
    return SQLITE_OK;
}

static int table_plan(sqlite3_vtab *vtab, sqlite3_index_info *info) {
    return plan_query(((const Instance *)vtab)->table, info);
}

static int cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **made) {
    Cursor *cursor = sqlite3_malloc64(sizeof *cursor);
    if (!cursor) return SQLITE_NOMEM;
    *cursor = (Cursor){.made = NULL};
    ((Instance *)vtab)->open_cursors++;
    *made = &cursor->base;
    return SQLITE_OK;
}

static void drop_left_behind(Instance *instance) {
    table_call_close(instance->left_behind);
    instance->left_behind = NULL;
}

static int cursor_close(sqlite3_vtab_cursor *base) {
    Instance *instance = instance_of((Cursor *)base);
    drop_left_behind(instance);
    instance->left_behind = ((Cursor *)base)->made;
    if (!--instance->open_cursors) {
        drop_left_behind(instance);
        host_empty(&instance->host);
        instance->history.count = 0;
        instance->history.came_back = false;
    }
    sqlite3_free(base);
    return SQLITE_OK;
}

static int report_outcome(Instance *instance, const Context *context) {
    if (context_ok(context)) return SQLITE_OK;
    sqlite3_free(instance->base.zErrMsg);
    return call_outcome(context, instance->table->name, &instance->base.zErrMsg);
}

static size_t present_row(const Cursor *cursor) {
    assert(cursor->unread.from < cursor->unread.to);
    return cursor->descending ? cursor->unread.to - 1 : cursor->unread.from;
}

static int cursor_at_end(sqlite3_vtab_cursor *base) {
    const RowRange unread = ((const Cursor *)base)->unread;
    return unread.from == unread.to;
}

static void pass_row(Cursor *cursor) {
    cursor->unread.from += !cursor->descending;
    cursor->unread.to -= cursor->descending;
}

static bool has_wanted_length(const Cursor *cursor) {
    if (cursor->only_length == 0) return true;
    const Result *result = &cursor->made->call.result;
    const Length length = table_cost(&result->table, present_row(cursor)).length;
    return length_difference(result->puzzle.rules, length, 0) == cursor->only_length;
}

/* Passes over the numbers that stand for no row, or for a row that is not wanted. */
static int settle_on_row(Cursor *cursor) {
    Instance *instance = instance_of(cursor);
    Context *context = &cursor->made->call.context;
    const CellTable *table = &cursor->made->call.result.table;
    RowRange *unread = &cursor->unread;
    for (; instance->rows->sparse; pass_row(cursor)) {
        if (cursor->descending) {
            unread->to = table_end_before(context, table, unread->from, unread->to);
        } else {
            unread->from = table_next(context, table, unread->from, unread->to);
        }
        if (unread->from == unread->to || has_wanted_length(cursor) || !context_tick(context, 8))
            break;
    }
    return report_outcome(instance, context);
}

static int cursor_next(sqlite3_vtab_cursor *base) {
    pass_row((Cursor *)base);
    return settle_on_row((Cursor *)base);
}

/* Returns how many there are, or 0 if they give no rows. A plan that lacks one is refused only
 * here: see planner.c. */
static size_t gather_arguments(Context *context, const Table *table, QueryPlan plan,
                               sqlite3_value **values, Value *arguments) {
    uint32_t given = 0;
    size_t count = 0;
    bool any_null = false;
    for (uint32_t left = plan.given; left; left &= left - 1) {
        const uint32_t argument = left & -left;
        const bool text = argument_takes_text(table->signature->arguments[lowest_bit(argument)]);
        arguments[count] = (text ? value_as_text : value_of)(context, *values++);
        if (arguments[count].type == VALUE_NULL && plan.given_by_is & argument) continue;
        any_null |= arguments[count++].type == VALUE_NULL;
        given |= argument;
    }
    const Signature *signature = table->signature;
    if (makes_a_call(signature, given))
        return any_null && !table->rows()->takes_stored_rows ? 0 : count;
    const int version = sqlite3_libversion_number();
    const bool host_may_drop = !given && version >= 3040000 && version < 3042000;
    context_fail(context, "the argument %s is missing%s",
                 argument_name(signature->arguments[lowest_bit(~(uint64_t)given)]),
                 host_may_drop ? "; this SQLite drops the arguments after RIGHT or FULL JOIN, so "
                                 "there select the rows in a MATERIALIZED CTE first"
                               : "");
    return 0;
}

/* Only where rows are looked up is a search so much dearer than the rest that older calls are kept.
 */
static void find_call(Context *context, Cursor *cursor, Request *request, bool looks_up) {
    Instance *instance = instance_of(cursor);
    if (!cursor->made) {
        cursor->made = instance->left_behind;
        instance->left_behind = NULL;
    }
    if (kept_calls_find(&cursor->made, request)) return;

    /* A limit that creeps up from one outer row to the next must not cost a search for each. */
    const double last_limit = cursor->made ? cursor->made->rows.limit : 0;
    if (request->limit > last_limit && request->limit < 2 * last_limit)
        request->limit = 2 * last_limit;
    kept_calls_add(context, &cursor->made, instance->table, request,
                   looks_up ? &instance->history : NULL);
}

/* The number with which SQLite compares a column of numbers. Text counts as the number that it
 * spells. Any other text or BLOB is greater than all numbers. NULL gives 0, which no column that is
 * looked up or limited holds. */
static double compared_number(sqlite3_value *value) {
    const int type = sqlite3_value_numeric_type(value);
    return type == VALUE_TEXT || type == VALUE_BLOB ? INFINITY : sqlite3_value_double(value);
}

static RowRange look_up_rows(Cursor *cursor, uint32_t columns, sqlite3_value **values) {
    TableCall *made = cursor->made;
    if (!columns || !made->rows.count) return (RowRange){0, made->rows.count};
    int64_t wanted[MAX_COLUMNS];
    for (size_t column = 0; column < MAX_COLUMNS; column++) {
        wanted[column] = MISSING;
        if (!(columns & COLUMN(column))) continue;
        const Value value = {VALUE_FLOAT, .real = compared_number(*values++)};
        wanted[column] = value_whole_number(value);
        if (wanted[column] == MISSING) return NO_ROWS;
    }
    return instance_of(cursor)->rows->find(&made->call, &made->rows, wanted);
}

static int cursor_filter(sqlite3_vtab_cursor *base, int plan_number, const char *unused,
                         int value_count, sqlite3_value **values) {
    (void)unused;
    Cursor *cursor = (Cursor *)base;
    Instance *instance = instance_of(cursor);
    const QueryPlan plan = {.number = plan_number};
    cursor->unread = NO_ROWS;
    cursor->descending = plan.descending;
    cursor->may_be_null = plan.given_by_is;
    Context context;
    context_begin(&context, &instance->host.host);
    Request request;
    request.used_columns = instance->rows->takes_stored_rows ? plan.used_columns : 0;
    const double bound = plan.limited ? compared_number(values[value_count - 1]) : INFINITY;
    request.limit = bound > 1 ? bound : 1; /* no length is under 1 */
    cursor->only_length = plan.at_limit ? bound : 0;
    request.count = gather_arguments(&context, instance->table, plan, values, request.arguments);
    if (request.count && context_ok(&context)) find_call(&context, cursor, &request, plan.lookups);
    if (!request.count || !context_ok(&context)) return report_outcome(instance, &context);
    if (bound >= 1)
        cursor->unread = look_up_rows(cursor, plan.lookups, values + count_bits(plan.given));
    return settle_on_row(cursor);
}

/* SQLite tests a term that it has not handed over against the rows of a call without that argument.
 * A NULL here would then drop all rows in silence. */
static void refuse_missing_argument(Instance *instance, int index, sqlite3_context *sql_result) {
    Context context;
    context_begin(&context, &instance->host.host);
    context_fail(&context,
                 "the query reads arg_%s, but SQLite has not passed that argument; give it in "
                 "the call, and for several calls, join a table of their arguments",
                 argument_name(instance->table->signature->arguments[index]));
    call_report(&context, instance->table->name, false, sql_result);
}

static int cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *sql_result, int column) {
    const Cursor *cursor = (const Cursor *)base;
    const RowSource *rows = instance_of(cursor)->rows;
    const TableCall *made = cursor->made;
    const int argument = column - rows->column_count;
    if (argument < 0) {
        rows->column(&made->call, &made->rows, present_row(cursor), column, sql_result);
    } else if (argument >= table_argument_count(instance_of(cursor)->table)) {
        rows->column(&made->call, &made->rows, present_row(cursor),
                     column - table_argument_count(instance_of(cursor)->table), sql_result);
    } else if ((size_t)argument < made->count) {
        value_give(sql_result, made->arguments[argument]);
    } else if (!(cursor->may_be_null >> argument & 1)) {
        refuse_missing_argument(instance_of(cursor), argument, sql_result);
    }
    return SQLITE_OK;
}

/* SQLite merges the branches of an OR by rowid, so rows of different calls must not share one. */
static int cursor_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    const Cursor *cursor = (const Cursor *)base;
    TableCall *made = cursor->made;
    Context *context = &made->call.context;
    if (!made->digest) made->digest = digest_of_arguments(context, made->arguments, made->count);

    *rowid = (sqlite3_int64)(made->digest >> 2) + (sqlite3_int64)present_row(cursor);
    return report_outcome(instance_of(cursor), context);
}

/* With xCreate equal to xConnect, the table exists under its own name and can also be created in
 * the temp schema, where reading it takes no lock on the database. */
int table_register(sqlite3 *db, const Table *table) {
    static const sqlite3_module module = {
        .xCreate = table_connect,
        .xConnect = table_connect,
        .xBestIndex = table_plan,
        .xDisconnect = table_disconnect,
        .xDestroy = table_disconnect,
        .xOpen = cursor_open,
        .xClose = cursor_close,
        .xFilter = cursor_filter,
        .xNext = cursor_next,
        .xEof = cursor_at_end,
        .xColumn = cursor_column,
        .xRowid = cursor_rowid,
    };
    return sqlite3_create_module(db, table->name, &module, (void *)table);
}
