/* One call of a table-valued function: its arguments, and the rows that they gave. */
#ifndef WALLBREAK_TABLE_CALL_H
#define WALLBREAK_TABLE_CALL_H

#include "sqlite/row_source.h"

/* What a query asks of a table. */
typedef struct {
    uint32_t used_columns;
    double limit; /* on the length of its rows */
    size_t count;
    Value arguments[MAX_ARGUMENTS];
} Request;

/* SQLite's values end with xFilter, so a call has copies. The hidden columns return them, a packed
 * puzzle points into them, and they tell whether the rows can serve again. */
typedef struct TableCall TableCall;
struct TableCall {
    TableCall *older; /* the next in a cursor's list, or NULL */
    Call call;
    RowSet rows;
    uint64_t digest; /* of the arguments; 0 until it is needed */
    size_t count;
    Value arguments[MAX_ARGUMENTS];
    uint8_t other_bytes[]; /* the grid's bytes are in the call's shared map */
};

/* Searches. Returns NULL, with the failure in `context`, unless there are rows or rightly none. */
INTERNAL TableCall *table_call_open(Context *context, const Table *table, const Request *request);

/* Closes a call, and the older ones in its list. `made` may be NULL. */
INTERNAL void table_call_close(TableCall *made);

INTERNAL bool table_call_serves(const TableCall *made, const Request *request);
INTERNAL uint64_t digest_of_arguments(Context *context, const Value *arguments, size_t count);

#endif
