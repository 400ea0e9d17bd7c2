#include "sqlite/table.h"

#include "base/buffer.h"
#include "sqlite/digest.h"

#include <string.h>

typedef struct {
    sqlite3_vtab base;
    Connection *connection;
    const Table *table;
    const RowSource *rows;
} Instance;

/* SQLite may ask for the hidden columns at any row, and its own values end with xFilter. The grid
 * is copied here rather than by SQLite, so that an interrupt need not wait for it. */
typedef struct {
    int count;
    bool grid_is_blob;
    Buffer grid;
    sqlite3_value *others[MAX_ARGUMENTS]; /* from 1 on */
    uint64_t hash;                        /* of them all; 0 until it is needed */
} Arguments;

typedef struct {
    sqlite3_vtab_cursor base;
    Call call;
    Arguments arguments;
    Position position;
} Cursor;

static Instance *instance_of(const Cursor *cursor) { return (Instance *)cursor->base.pVtab; }

/* With no type, a hidden column would turn the grid '0100' of an IN list into the number 100. */
static int declare_columns(sqlite3 *db, const Table *table) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "CREATE TABLE x(%s", table->rows()->columns);
    for (const Argument *argument = table->signature->arguments; *argument; argument++) {
        sqlite3_str_appendf(sql, ", arg_%s BLOB HIDDEN", argument_name(*argument));
    }
    sqlite3_str_appendall(sql, ")");
    char *text = sqlite3_str_finish(sql);
    const int code = text ? sqlite3_declare_vtab(db, text) : SQLITE_NOMEM;
    sqlite3_free(text);
    return code == SQLITE_OK ? sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS) : code;
}

static int table_connect(sqlite3 *db, void *data, int count, const char *const *words,
                         sqlite3_vtab **made, char **error) {
    (void)count, (void)words, (void)error;
    const Binding *binding = data;
    const Table *table = binding->definition;
    const int code = declare_columns(db, table);
    if (code != SQLITE_OK) return code;
    Instance *instance = sqlite3_malloc64(sizeof *instance);
    if (!instance) return SQLITE_NOMEM;
    *instance =
        (Instance){.connection = binding->connection, .table = table, .rows = table->rows()};
    instance->connection->users++;
    *made = &instance->base;
    return SQLITE_OK;
}

static int table_disconnect(sqlite3_vtab *vtab) {
    connection_leave(((Instance *)vtab)->connection);
    sqlite3_free(vtab);
    return SQLITE_OK;
}

/* `given` has a bit for each argument. */
static bool makes_a_call(const Signature *signature, uint32_t given) {
    return !(given & (given + 1)) && signature->arities & ARITY(count_bits(given));
}

/* A plan that lacks arguments is accepted at a huge cost and fails in xFilter, because an error
 * here would also end the planning of `WHERE a OR b`, whose branches have them. */
static int table_plan(sqlite3_vtab *vtab, sqlite3_index_info *plan) {
    const Instance *instance = (const Instance *)vtab;
    int constraints[MAX_ARGUMENTS] = {0};
    uint32_t given = 0;
    uint32_t named = 0;
    for (int i = 0; i < plan->nConstraint; i++) {
        const int argument = plan->aConstraint[i].iColumn - instance->rows->column_count;
        if (argument < 0 || plan->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
        named |= 1U << argument;
        if (!plan->aConstraint[i].usable || given >> argument & 1) continue;
        given |= 1U << argument;
        constraints[argument] = i;
    }
    if (named != given) return SQLITE_CONSTRAINT;
    int count = 0;
    for (int argument = 0; argument < MAX_ARGUMENTS; argument++) {
        if (!(given >> argument & 1)) continue;
        plan->aConstraintUsage[constraints[argument]].argvIndex = ++count;
        plan->aConstraintUsage[constraints[argument]].omit = 1;
    }
    plan->idxNum = (int)given;
    plan->estimatedRows = 100;
    plan->estimatedCost = 1e50;
    if (makes_a_call(instance->table->signature, given))
        plan->estimatedCost = 1e9 / (1 << 3 * count);
    return SQLITE_OK;
}

static int cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **made) {
    Cursor *cursor = sqlite3_malloc64(sizeof *cursor);
    if (!cursor) return SQLITE_NOMEM;
    memset(cursor, 0, sizeof *cursor);
    context_begin(&cursor->call.context, &((Instance *)vtab)->connection->host);
    *made = &cursor->base;
    return SQLITE_OK;
}

static void cursor_reset(Cursor *cursor) {
    Context *context = &cursor->call.context;
    puzzle_release(context, &cursor->call.puzzle);
    context_release(context, cursor->position.answer);
    context_release(context, cursor->arguments.grid.bytes);
    for (int i = 1; i < cursor->arguments.count; i++)
        sqlite3_value_free(cursor->arguments.others[i]);
    cursor->position = (Position){0};
    cursor->arguments = (Arguments){0};
    context_begin(context, context->host);
}

static int cursor_close(sqlite3_vtab_cursor *base) {
    cursor_reset((Cursor *)base);
    sqlite3_free(base);
    return SQLITE_OK;
}

static int cursor_outcome(Cursor *cursor) {
    if (context_ok(&cursor->call.context)) return SQLITE_OK;
    Instance *instance = instance_of(cursor);
    sqlite3_free(instance->base.zErrMsg);
    return call_outcome(&cursor->call.context, instance->table->name, &instance->base.zErrMsg);
}

static int cursor_arrive(Cursor *cursor) {
    const RowSource *rows = instance_of(cursor)->rows;
    if (rows->arrive && cursor->position.index < cursor->position.count) {
        rows->arrive(&cursor->call, &cursor->position);
    }
    return cursor_outcome(cursor);
}

static void keep_arguments(Context *context, Arguments *kept, int count, sqlite3_value **values) {
    kept->count = count;
    kept->grid_is_blob = sqlite3_value_type(values[0]) == SQLITE_BLOB;
    for (int i = 1; i < count; i++) {
        kept->others[i] = sqlite3_value_dup(values[i]);
        if (!kept->others[i]) context->status = STATUS_NO_MEMORY;
    }
    const Span grid = value_bytes(context, values[0]);
    buffer_append(context, &kept->grid, grid.at, span_size(grid));
}

static void refuse_usage(Context *context, const Signature *signature, uint32_t given) {
    const Argument missing = signature->arguments[lowest_bit(~(uint64_t)given)];
    context_fail(context, "the argument %s is missing", argument_name(missing));
}

static int cursor_filter(sqlite3_vtab_cursor *base, int given, const char *unused, int count,
                         sqlite3_value **values) {
    (void)unused;
    Cursor *cursor = (Cursor *)base;
    const Instance *instance = instance_of(cursor);
    const Signature *signature = instance->table->signature;
    Call *call = &cursor->call;
    cursor_reset(cursor);
    if (!makes_a_call(signature, (uint32_t)given)) {
        refuse_usage(&call->context, signature, (uint32_t)given);
    } else if (!first_null(signature, count, values) &&
               call_read(call, call->context.host, signature, count, values)) {
        instance->rows->begin(call, &cursor->position);
        if (cursor->position.count)
            keep_arguments(&call->context, &cursor->arguments, count, values);
    }
    return cursor_arrive(cursor);
}

static int cursor_next(sqlite3_vtab_cursor *base) {
    ((Cursor *)base)->position.index++;
    return cursor_arrive((Cursor *)base);
}

static int cursor_at_end(sqlite3_vtab_cursor *base) {
    const Position *position = &((const Cursor *)base)->position;
    return position->index >= position->count;
}

static int cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column) {
    const Cursor *cursor = (const Cursor *)base;
    const RowSource *rows = instance_of(cursor)->rows;
    const Arguments *kept = &cursor->arguments;
    const int argument = column - rows->column_count;
    if (argument < 0) {
        rows->column(&cursor->call, &cursor->position, column, result);
    } else if (argument > 0) {
        if (argument < kept->count) sqlite3_result_value(result, kept->others[argument]);
    } else if (kept->grid_is_blob) {
        sqlite3_result_blob(result, kept->grid.bytes, (int)kept->grid.size, SQLITE_TRANSIENT);
    } else {
        sqlite3_result_text(result, kept->grid.bytes, (int)kept->grid.size, SQLITE_TRANSIENT);
    }
    return SQLITE_OK;
}

/* SQLite merges the branches of an OR by rowid, so rows of different calls must not share one. */
static int cursor_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    Cursor *cursor = (Cursor *)base;
    Context *context = &cursor->call.context;
    Arguments *kept = &cursor->arguments;
    if (!kept->hash) {
        const uint8_t *grid = kept->grid.bytes;
        kept->hash =
            digest_bytes(context, kept->grid_is_blob, (Span){grid, grid + kept->grid.size});
        kept->hash = digest_values(context, kept->hash, kept->count - 1, kept->others + 1);
    }
    *rowid = (sqlite3_int64)(kept->hash >> 2) + (sqlite3_int64)cursor->position.index;
    return cursor_outcome(cursor);
}

/* With xCreate equal to xConnect, the table exists under its own name and can also be created in
 * the temp schema, where reading it takes no lock on the database. */
int table_register(Connection *connection, const Table *table) {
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
    Binding *binding = connection_bind(connection, table);
    if (!binding) return SQLITE_NOMEM;
    return sqlite3_create_module_v2(connection->db, table->name, &module, binding,
                                    connection_unbind);
}
