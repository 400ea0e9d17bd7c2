#include "support/failing.h"

#include <sqlite3.h>
#include <stddef.h>

static sqlite3_mem_methods usual;
static long countdown; /* allocations until one fails, or 0 */
static bool keep_failing, failed;

static bool fails(void) {
    const bool now = (countdown && !--countdown) || (failed && keep_failing);
    failed |= now;
    return now;
}

static void *failing_malloc(int size) { return fails() ? NULL : usual.xMalloc(size); }

static void *failing_realloc(void *block, int size) {
    return fails() ? NULL : usual.xRealloc(block, size);
}

void install_failing_allocator(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &usual);
    sqlite3_mem_methods failing = usual;
    failing.xMalloc = failing_malloc;
    failing.xRealloc = failing_realloc;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &failing);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
}

void fail_allocation(long turn, bool and_later_ones) {
    countdown = turn;
    keep_failing = and_later_ones;
}

bool stop_failing(void) {
    const bool did_fail = failed;
    countdown = 0;
    failed = keep_failing = false;
    return did_fail;
}
