#include "support/database.h"

#include "support/expect.h"

#include <time.h>

const char *const every_function[] = {
    "SELECT wallbreak(?1, 10)",
    "SELECT wallbreak_moves(?1, '10')",
    "SELECT wallbreak_min_breaks(?1)",
    "SELECT wallbreak_draw(?1, 300)",
    "SELECT wallbreak_svg(?1, 300)",
    "SELECT wallbreak_grid(?1, '0')",
    "SELECT wallbreak_info(?1)",
    "SELECT wallbreak_error(?1, -1)",
    "SELECT wallbreak_grid_error(?1, '#', 'AB')",
    "SELECT wallbreak_route_error(?1, 1, 'DRU')",
    "SELECT wallbreak_digest(?1, 2, 0.5, NULL)",
    "SELECT wallbreak_version(), wallbreak_debug()",
    "SELECT wallbreak_puzzle(?1, 'k', 3)",
    "SELECT wallbreak_puzzle_error(?1, 'moves', '8')",
    "SELECT wallbreak_moves(wallbreak_puzzle(?1, 'moves', 8), 2)",
    "SELECT *, rowid, arg_k, arg_grid IS NULL FROM wallbreak_path(?1, '10') LIMIT 9",
    "SELECT step FROM wallbreak_path(?1, 10) WHERE row = 1 AND col = 1",
    "SELECT * FROM wallbreak_tradeoff(?1, 10)",
    "SELECT * FROM wallbreak_distances(?1, 10) LIMIT 500",
    "SELECT wallbreak_count(?1, 10)",
    "SELECT wallbreak_set(?1, 1, 2, 'hard')",
    "SELECT wallbreak_set(wallbreak_puzzle(?1), 1, 2, 'start')",
    "SELECT wallbreak_random(9, 9, 12.5, 1), wallbreak_maze(9, 9, 1)",
    "SELECT wallbreak_route_svg(?1, 300, 'DRU')",
    "SELECT wallbreak_distances_svg(?1, 1)",
    "SELECT * FROM wallbreak_score(?1, 10)",
    "SELECT breaks FROM wallbreak_score(?1, 10)",
    "SELECT * FROM wallbreak_grade(?1, 10, 'RRDDRDLD')",
    "SELECT * FROM wallbreak_best_cells(?1, 10) LIMIT 500",
    "SELECT * FROM wallbreak_shortcuts(?1, 10) LIMIT 500",
    "SELECT wallbreak_puzzle_advice(?1, 'hard', '1')",
    "SELECT * FROM wallbreak_sniff(?1)",
    "SELECT * FROM wallbreak_cells(?1) LIMIT 500",
    "SELECT * FROM wallbreak_flow(?1, 3) LIMIT 500",
    "SELECT * FROM wallbreak_flow(?1, 3) WHERE length <= 9",
    "SELECT wallbreak_grid_svg(?1)",
    "SELECT wallbreak_level(15, 15, 3, 5, 1)",
    "SELECT wallbreak_route_error(?1, 9, 'No path.')",
    "SELECT wallbreak_route_error(?1, 9, 'R x9, D x9')",
    "SELECT wallbreak_array('distances', ?1, 3)",
    "SELECT wallbreak_array('moves', ?1, 1)",
    "SELECT wallbreak_array('flow', wallbreak_puzzle(?1, 'moves', 8), 9999)",
    "SELECT wallbreak_moves(wallbreak_puzzle(?1, 'moves', 'octile'), 1, 1, 1, 2, 2)",
    "SELECT wallbreak(?1, 1) + wallbreak(?1, 2) + wallbreak(?1, 3)",
    "SELECT wallbreak_moves(wallbreak_puzzle(?1, 'moves', 'octile'), 2)",
    "SELECT wallbreak_svg(wallbreak_set(?1, 1, 1, 'cost', 300), 9)",
    "SELECT wallbreak_min_breaks(wallbreak_set(?1, 1, 2, 'wall', 2))",
    "SELECT wallbreak_puzzle(?1, 'format', 'chars', 'strengths', '{\"1\": 3}')",
    NULL,
};

sqlite3 *open_with(const char *extension) {
    sqlite3 *db = NULL;
    char *error = NULL;
    EXPECT(sqlite3_open(":memory:", &db) == SQLITE_OK, "cannot open a database");
    sqlite3_enable_load_extension(db, 1);
    EXPECT(sqlite3_load_extension(db, extension, NULL, &error) == SQLITE_OK, "%s", error);
    return db;
}

/* Text or a BLOB counts by its size and its first bytes, so that a huge result takes no time here.
 */
static uint64_t digest_column(uint64_t digest, sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) != SQLITE_TEXT &&
        sqlite3_column_type(query, column) != SQLITE_BLOB) {
        return digest * 1000003 + (uint64_t)sqlite3_column_int64(query, column);
    }
    const unsigned char *text = sqlite3_column_blob(query, column);
    const int size = sqlite3_column_bytes(query, column);
    for (int i = 0; i < size && i < 1 << 16; i++) digest = digest * 1000003 + text[i];
    return digest + (uint64_t)size;
}

int run_query(sqlite3 *db, const char *sql, const char *grid, uint64_t *digest) {
    sqlite3_stmt *query = NULL;
    int code = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    if (code != SQLITE_OK) return code;
    if (sqlite3_bind_parameter_count(query)) sqlite3_bind_text(query, 1, grid, -1, SQLITE_STATIC);
    for (*digest = 0; (code = sqlite3_step(query)) == SQLITE_ROW;) {
        for (int i = 0; i < sqlite3_column_count(query); i++)
            *digest = digest_column(*digest, query, i);
    }
    sqlite3_finalize(query);
    return code == SQLITE_DONE ? SQLITE_OK : code;
}

double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
