/* `wallbreak score`: plans a run, lets the workers do it, and says how it went. */
#include "cli/command.h"

#include "cli/report.h"
#include "cli/score/workers.h"
#include "cli/stop.h"

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_JOBS = 999 };

/* Where the system can tell, only those that this process may use. */
static int64_t count_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (!sched_getaffinity(0, sizeof cores, &cores)) return CPU_COUNT(&cores);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static int64_t count_jobs(const Arguments *arguments, int64_t rows) {
    return max_int64(
        min_int64(flag_number(arguments, "jobs", min_int64(count_cores(), MOST_JOBS)), rows), 1);
}

static void print_summary(const Ledger *ledger, const Progress *progress) {
    sqlite3_stmt *totals = prepare_sql(
        ledger->db,
        "SELECT printf('%%d with a path, %%d without, %%d with an error', count(length), "
        "count(*) - count(length) - count(error), count(error)) FROM %s",
        ledger->plan.scores);
    next_row(totals);
    printf("Scored %" PRId64 " in %d s. All scores: %s.\n", ledger->stored,
           (int)progress_seconds(progress),
           (const char *)must_have((void *)sqlite3_column_text(totals, 0)));
    const int64_t changed = ledger->plan.rows - ledger->stored - ledger->starved;
    if (changed) printf("%" PRId64 " changed meanwhile; run it again to score them.\n", changed);
}

static int conclude(const Ledger *ledger, const Progress *progress) {
    progress_erase(progress);
    if (ledger->failed) {
        report("%s", ledger->trouble.text);
        report("failed after scoring %" PRId64 " puzzles", ledger->stored);
        return EXIT_FAILURE;
    }
    if (stop_code()) {
        report("stopped after %" PRId64 " of %" PRId64 " puzzles; run it again for the rest",
               ledger->stored, ledger->plan.rows);
        return stop_code();
    }
    print_summary(ledger, progress);
    return ledger->starved ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int run_score(const Arguments *arguments) {
    if (arguments->path_count != 1) fail(EXIT_USAGE, "give one database; see --help");
    puzzle_source_check_flags(arguments);
    Progress progress = progress_begin();
    sqlite3 *db = open_database(arguments->paths[0], false);
    stop_watch(db);
    PuzzleSource source = puzzle_source_open(db, arguments);
    ScorePlan plan = plan_scoring(db, &source);
    progress.rows = plan.rows;
    Ledger ledger = ledger_open(db, plan, count_jobs(arguments, plan.rows));
    run_workers(&ledger, &progress);
    const int code = conclude(&ledger, &progress);
    close_database(db);
    plan_release(&plan);
    puzzle_source_close(&source);
    return code;
}

const Command *score_command(void) {
    static const Flag flags[] = {{"jobs", .kind = FLAG_NUMBER, .least = 1, .most = MOST_JOBS},
                                 {"table", .kind = FLAG_NAME},
                                 {"id", .kind = FLAG_NAME},
                                 {"grid", .kind = FLAG_NAME},
                                 {"k", .kind = FLAG_NAME},
                                 {.name = NULL}};
    static const Command command = {
        "score", "score the puzzles of a library, or of your own table",
        "DB [--jobs N] [--table T [--id COLUMN] [--grid COLUMN] [--k COLUMN]]\n\n"
        "Scores each puzzle of the library DB that has no score. Stop it at any time: the next "
        "run\n"
        "does the rest.\n\n"
        "  --jobs N        search in N threads (default: one for each core)\n"
        "  --table T       score your own table or view into T_scores; T is never changed\n"
        "  --id COLUMN     its column of unique ids (default: id)\n"
        "  --grid COLUMN   its column of grids (default: grid)\n"
        "  --k COLUMN      its column of k (default: k; without one, the k in each grid's text)\n\n"
        "Columns named start_row, start_col, goal_row and goal_col give the ends.\n\n"
        "Exit code: 0 done, even if some rows are bad; 1 failed; 2 wrong usage; 130 or 143 "
        "stopped.\n",
        flags, run_score};
    return &command;
}
