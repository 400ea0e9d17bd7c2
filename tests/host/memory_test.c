/* Usage: memory_test EXTENSION. Running out of memory anywhere is reported and does no harm. */
#include "support/database.h"
#include "support/expect.h"
#include "support/failing.h"
#include "support/grids.h"

static const char *const readings[] = {
    "SELECT wallbreak(x'FFFE30000A003100', 1)",
    "SELECT wallbreak_puzzle('S#>/%.>', 'format', 'chars', 'hard', '#', 'open', '.', 'goal', '>')",
    "SELECT wallbreak_puzzle('[0,7,-1,0]', 'format', 'fields', 'cols', 2, 'hard', -1, 'open', 0)",
    "SELECT wallbreak_puzzle('P2 3 1 9 9 5 0', 'hard', 5), wallbreak('P1 easy/01', 1)",
    "SELECT wallbreak('S#E/H.E', column1) FROM (VALUES (0), (1))",
};

static bool keep_failing;

/* Each try has a new connection, so that no spare block hides an allocation. */
static void fail_each_allocation(const char *extension, const char *sql, const char *grid) {
    uint64_t want = 0;
    uint64_t got = 0;
    sqlite3 *db = open_with(extension);
    const int usual_code = run_query(db, sql, grid, &want);
    sqlite3_close(db);
    const sqlite3_int64 used = sqlite3_memory_used();
    for (long turn = 1, failed = 1; failed; turn++) {
        db = open_with(extension);
        /* Some hosts report a table that fails to connect as missing. */
        sqlite3_stmt *connect = NULL;
        sqlite3_prepare_v2(db, sql, -1, &connect, NULL);
        sqlite3_finalize(connect);
        fail_allocation(turn, keep_failing);
        const int code = run_query(db, sql, grid, &got);
        failed = stop_failing();
        EXPECT(code == SQLITE_NOMEM || (code == usual_code && (code || got == want)),
               "%s gave code %d when allocation %ld failed", sql, code, turn);
        EXPECT(run_query(db, sql, grid, &got) == usual_code && (usual_code || got == want),
               "%s is broken after allocation %ld failed", sql, turn);
        EXPECT(sqlite3_close(db) == SQLITE_OK && sqlite3_memory_used() == used,
               "%s leaked when allocation %ld failed", sql, turn);
    }
}

/* SQLite copies a text that has no NUL at its end, and no interrupt can stop that. It also copies
 * the result of any call whose arguments are all constant, so each call here has a subquery. */
static void check_texts_are_not_copied(const char *extension, const char *large) {
    static const char *const texts[] = {
        "SELECT wallbreak_grid((SELECT ?1))",
        "SELECT wallbreak_set(?1, 1, (SELECT 2), 'hard')",
        "SELECT wallbreak_random(1600, 1600, 30, (SELECT 1))",
        "SELECT wallbreak_maze(1601, 1601, (SELECT 1))",
    };
    sqlite3 *db = open_with(extension);
    for (size_t i = 0; i < COUNT(texts); i++) {
        sqlite3_stmt *query = NULL;
        sqlite3_prepare_v2(db, texts[i], -1, &query, NULL);
        sqlite3_bind_text(query, 1, large, -1, SQLITE_STATIC);
        const sqlite3_int64 before = sqlite3_memory_used();
        sqlite3_memory_highwater(1);
        EXPECT(sqlite3_step(query) == SQLITE_ROW && sqlite3_column_text(query, 0), "%s", texts[i]);
        const sqlite3_int64 size = sqlite3_column_bytes(query, 0);
        EXPECT(sqlite3_memory_highwater(0) - before < 2 * size, "%s is copied", texts[i]);
        sqlite3_finalize(query);
    }
    sqlite3_close(db);
}

static void check_limits(const char *extension, const char *large) {
    uint64_t digest = 0;
    sqlite3 *db = open_with(extension);
    const sqlite3_int64 before = sqlite3_memory_used();
    for (const char *const *sql = every_function; *sql; sql++) {
        EXPECT(!run_query(db, *sql, large, &digest), "%s", sqlite3_errmsg(db));
        EXPECT(sqlite3_memory_used() - before < 100000, "memory is kept after %s", *sql);
    }

    EXPECT(!sqlite3_exec(db, "PRAGMA hard_heap_limit = 2000000", NULL, NULL, NULL), "no limit");
    sqlite3_memory_highwater(1);
    EXPECT(run_query(db, "SELECT wallbreak_moves(?1, 10)", large, &digest) == SQLITE_NOMEM,
           "passed");
    EXPECT(sqlite3_memory_highwater(0) <= 2000000, "the limit was passed");
    EXPECT(sqlite3_memory_used() - before < 100000, "memory is kept under a limit");
    EXPECT(!run_query(db, "SELECT wallbreak('01', 1)", NULL, &digest) && digest == 2, "broken");
    sqlite3_close(db);
}

static void fail_with_rooms(const char *extension) {
    static const char *const queries[] = {
        "SELECT wallbreak_route_svg(?1, 1, 'RD'), wallbreak_count(?1, 2), wallbreak_grid(?1)",
        "SELECT count(*) FROM wallbreak_flow(wallbreak_puzzle(?1, 'format', 'rooms'), 1)",
        "SELECT count(*) FROM wallbreak_shortcuts(wallbreak_set(?1, 1, 1, 'hard', 'R'), 1)",
        "SELECT wallbreak_error(replace(?1, '+', '.'), 0), wallbreak_error('x' || ?1, 0)",
        "SELECT wallbreak_puzzle('11 14', 'format', 'fields', 'wall_bits', 'LURD')"};
    uint64_t seed = 1;
    const Shape shape = {RANDOM, 13, 13, 50, 0};
    char *grid = make_grid(shape, &seed);
    char *art = line_art_of(shape, grid);
    for (size_t i = 0; i < COUNT(queries); i++) fail_each_allocation(extension, queries[i], art);
    for (int room_pixels = 1; room_pixels <= 3; room_pixels += 2) {
        char *picture = picture_of(shape, grid, room_pixels);
        fail_each_allocation(
            extension,
            "SELECT wallbreak_puzzle(?1, 'format', 'picture'), wallbreak_error(?1 || '2', 0)",
            picture);
        free(picture);
    }
    free(art);
    free(grid);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2, "usage: memory_test EXTENSION");
    install_failing_allocator();
    sqlite3 *keeps_it_loaded = open_with(argv[1]); /* for speed; load_test.c does without */

    uint64_t seed = 1;
    char *maze = make_grid((Shape){MAZE, 101, 101, 0, 0}, &seed);    /* takes every engine */
    char *winding = make_grid((Shape){MAZE, 201, 201, 0, 0}, &seed); /* is priced */
    char *comb = make_grid((Shape){COMB, 201, 201, 3, 0}, &seed);    /* is walked */
    char *open = make_grid((Shape){RANDOM, 70, 70, 38, 0}, &seed);
    const char *const grids[] = {maze, open, "Title\nS.#\n#.E\n", "S1HE/E00H", "[[0,1],[0,7]]"};
    for (int round = 0; round < 2; round++) {
        keep_failing = round;
        for (const char *const *sql = every_function; *sql; sql++) {
            for (size_t i = 0; i < COUNT(grids); i++) fail_each_allocation(argv[1], *sql, grids[i]);
        }
        fail_each_allocation(argv[1], "SELECT wallbreak_moves(?1, 6), wallbreak_moves(?1, 0)",
                             winding);
        fail_each_allocation(argv[1], "SELECT wallbreak_count(?1, 6)", comb);
        fail_each_allocation(
            argv[1],
            "SELECT count(*) FROM wallbreak_distances(wallbreak_puzzle(?1, 'moves', 8), 999)",
            maze);
        fail_each_allocation(
            argv[1],
            "SELECT wallbreak_moves(p, 2), wallbreak_moves(p, 20), (SELECT count(*) FROM "
            "wallbreak_flow(p, 1)) FROM (SELECT wallbreak_set(?1, 1, 1, 'cost', 2) AS p)",
            round ? open : maze);
        fail_each_allocation(argv[1],
                             "SELECT wallbreak(wallbreak_puzzle(?1, 'moves', 'octile'), 0)", maze);
        fail_with_rooms(argv[1]);
        for (size_t i = 0; i < COUNT(readings); i++)
            fail_each_allocation(argv[1], readings[i], NULL);
    }
    char *large = make_grid((Shape){RANDOM, 1600, 1600, 36, 0}, &seed);
    check_texts_are_not_copied(argv[1], large);
    check_limits(argv[1], large);
    sqlite3_close(keeps_it_loaded);
    free(large);
    free(open);
    free(comb);
    free(winding);
    free(maze);
    return 0;
}
