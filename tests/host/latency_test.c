/* Usage: latency_test EXTENSION SIDE LIMIT_MS. Within that time, an interrupt stops every function
 * on grids of that side, and the connection works afterwards.
 *
 * A timer signal calls sqlite3_interrupt, as the shell does for Ctrl-C, ever later in the query.
 * The wait is counted in CPU time, so a busy machine does not lengthen it. */
#include "support/database.h"
#include "support/expect.h"
#include "support/forms.h"

#include <signal.h>
#include <string.h>
#include <sys/time.h>

enum { LATEST_MS = 1000, TRIES = 3 };

static sqlite3 *db;
static volatile double interrupted_at;

static void interrupt(int signal) {
    (void)signal;
    interrupted_at = cpu_ms();
    sqlite3_interrupt(db);
}

static void set_timer(int ms) {
    const struct itimerval timer = {{0, 0}, {ms / 1000, ms % 1000 * 1000L}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* Returns how long the query ran on after the interrupt, or -1 if it ended before one came. */
static double wait_for_stop(sqlite3_stmt *query, int delay_ms, int *stopped) {
    interrupted_at = 0;
    set_timer(delay_ms);
    int code;
    while ((code = sqlite3_step(query)) == SQLITE_ROW) {
    }
    const double now = cpu_ms();
    set_timer(0);
    EXPECT(code == SQLITE_DONE || code == SQLITE_INTERRUPT, "%s", sqlite3_errmsg(db));
    *stopped += code == SQLITE_INTERRUPT;
    sqlite3_reset(query);
    return interrupted_at > 0 ? now - interrupted_at : -1;
}

/* If all arguments of a call are constant, SQLite copies its result after it has returned, which
 * for 100 MB takes about as long as the limit. A subquery is no constant, so ?1 becomes one. */
static sqlite3_stmt *prepare_without_copy(const char *sql) {
    const char *grid = strstr(sql, "?1");
    char *changed = grid ? sqlite3_mprintf("%.*s(SELECT ?1)%s", (int)(grid - sql), sql, grid + 2)
                         : sqlite3_mprintf("%s", sql);
    sqlite3_stmt *query = NULL;
    EXPECT(!sqlite3_prepare_v2(db, changed, -1, &query, NULL), "%s", sqlite3_errmsg(db));
    sqlite3_free(changed);
    return query;
}

static double longest_wait(const char *sql, const char *grid, double limit) {
    sqlite3_stmt *query = prepare_without_copy(sql);
    sqlite3_bind_blob(query, 1, grid, (int)strlen(grid), SQLITE_STATIC);
    double longest = 0;
    double wait = 0;
    int stopped = 0;
    for (int delay = 1; delay <= LATEST_MS && wait >= 0; delay = delay * 5 / 2 + 1) {
        for (int tries = 0; tries == 0 || (tries < TRIES && wait > limit); tries++) {
            wait = wait_for_stop(query, delay, &stopped);
        }
        EXPECT(wait <= limit, "%s ran %.0f ms past an interrupt at %d ms", sql, wait, delay);
        if (wait > longest) longest = wait;
    }
    sqlite3_finalize(query);
    uint64_t length = 0;
    EXPECT(stopped || longest < 20, "%s was never stopped", sql);
    EXPECT(!run_query(db, "SELECT wallbreak('01', 1)", NULL, &length) && length == 2, "broken");
    return longest;
}

static double longer(double a, double b) { return a > b ? a : b; }

static double longest_wait_with_rooms(int side, double limit) {
    static const char *const queries[] = {
        "SELECT wallbreak_moves(?1, 3)", "SELECT wallbreak_grid(?1)",
        "SELECT wallbreak_grid_svg(?1)", "SELECT count(*) FROM wallbreak_flow(?1, 1)",
        "SELECT wallbreak_puzzle(?1, 'format', 'rooms')"};
    uint64_t seed = 1;
    Shape shape = {RANDOM, side, side, 45, 0};
    char *grid = make_grid(shape, &seed);
    char *text = line_art_of(shape, grid);
    double longest = 0;
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        longest = longer(longest, longest_wait(queries[i], text, limit));
    for (int room_pixels = 1; room_pixels <= 3; room_pixels += 2) {
        free(text);
        text = picture_of(shape, grid, room_pixels);
        longest = longer(
            longest, longest_wait("SELECT wallbreak_puzzle(?1, 'format', 'picture')", text, limit));
        shape.rows = side / 4 * 2 - 1;
        shape.cols = side / 4 * 2 - 1;
    }
    free(text);
    free(grid);
    return longest;
}

int main(int argc, char **argv) {
    EXPECT(argc == 4, "usage: latency_test EXTENSION SIDE LIMIT_MS");
    const int side = (int)strtol(argv[2], NULL, 10);
    const double limit = strtod(argv[3], NULL);
    db = open_with(argv[1]);
    const struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGALRM, &action, NULL);

    uint64_t seed = 1;
    const Shape shape = {RANDOM, side, side, 38, 0};
    char *grid = make_grid(shape, &seed);
    double longest = 0;
    for (const char *const *sql = every_function; *sql; sql++) {
        longest = longer(longest, longest_wait(*sql, grid, limit));
    }
    for (size_t i = 0; i < form_count; i++) {
        if (!strstr("JSON|CSV|art|group_concat|PBM|PGM, raw|chars|fields", forms[i].name)) continue;
        char *text = write_form(&forms[i], shape, grid, 0, NULL);
        char *sql = sqlite3_mprintf("SELECT %s", form_query(&forms[i], "?1"));
        longest = longer(longest, longest_wait(sql, text, limit));
        sqlite3_free(sql);
        free(text);
    }
    longest = longer(longest, longest_wait_with_rooms(side - 1, limit));
    free(grid);
    grid = make_grid((Shape){SERPENTINE, side, side, 0, 0}, &seed);
    longest = longer(longest, longest_wait("SELECT wallbreak_moves(?1, 2)", grid, limit));
    free(grid);
    grid = make_grid((Shape){MAZE, side - 1, side - 1, 0, 0}, &seed);
    longest = longer(longest, longest_wait("SELECT wallbreak_moves(?1, 0)", grid, limit));
    longest = longer(longest, longest_wait("SELECT wallbreak(?1, 20)", grid, limit));
    longest = longer(longest, longest_wait("SELECT wallbreak_count(?1, 1)", grid, limit));
    longest =
        longer(longest, longest_wait("SELECT wallbreak_random(9999, 9999, 35, ?1)", "1", limit));
    longest = longer(longest, longest_wait("SELECT wallbreak_maze(9999, 9999, ?1)", "1", limit));
    printf("SQLite %s, %d x %d: stopped within %.1f ms\n", sqlite3_libversion(), side, side,
           longest);
    free(grid);
    sqlite3_close(db);
    return 0;
}
