#include "cli/score/workers.h"

#include "cli/report.h"
#include "cli/score/solver.h"
#include "cli/stop.h"

#include <pthread.h>

/* A commit waits for the disk, so the scores of small batches gather first, up to these limits. */
#define SECONDS_TO_GATHER 0.1
enum { BYTES_TO_GATHER = 3 << 20 };

/* Batches are cut down to about this, so that a kill loses little and the progress bar moves. */
#define SECONDS_FOR_A_BATCH 0.5

typedef struct {
    pthread_mutex_t *lock; /* guards the two that follow */
    Ledger *ledger;
    Progress *progress;
    Solver solver;
    Work *work;
    double stored_at, batch_began; /* in the run's seconds */
    pthread_t thread;
} Worker;

static bool should_store(const Worker *worker) {
    return worker->work->score_count + MOST_BATCH_ROWS > MOST_HELD_SCORES ||
           worker->work->grid_bytes >= BYTES_TO_GATHER ||
           progress_seconds(worker->progress) > worker->stored_at + SECONDS_TO_GATHER;
}

static void store_scores(Worker *worker) {
    ledger_store(worker->ledger, worker->work);
    work_drop_scores(worker->work);
    worker->stored_at = progress_seconds(worker->progress);
}

/* Returns false when there is no more to do, with all scores stored. */
static bool visit_ledger(Worker *worker) {
    const size_t done = worker->work->puzzle_count;
    const double took = progress_seconds(worker->progress) - worker->batch_began;
    const size_t most_rows = took > SECONDS_FOR_A_BATCH / 2
                                 ? 1 + (size_t)((double)done * SECONDS_FOR_A_BATCH / took)
                                 : MOST_BATCH_ROWS;
    work_drop_puzzles(worker->work);
    pthread_mutex_lock(worker->lock);
    progress_add(worker->progress, done);
    if (should_store(worker)) store_scores(worker);
    const bool more = ledger_hand_out(worker->ledger, worker->work, most_rows);
    if (!more) store_scores(worker);
    pthread_mutex_unlock(worker->lock);
    worker->batch_began = progress_seconds(worker->progress);
    return more;
}

static void note_failure(Worker *worker, const StoredPuzzle *puzzle, int code) {
    pthread_mutex_lock(worker->lock);
    progress_erase(worker->progress);
    if (code == SQLITE_NOMEM) {
        ledger_note_starved(worker->ledger, puzzle->origin.id);
    } else {
        ledger_fail(worker->ledger, worker->solver.db);
    }
    pthread_mutex_unlock(worker->lock);
}

static void *work_until_done(void *data) {
    Worker *worker = data;
    Work *work = worker->work;
    while (visit_ledger(worker)) {
        for (size_t i = 0; i < work->puzzle_count && !stop_code(); i++) {
            const int code = solver_score(&worker->solver, work, &work->puzzles[i]);
            if (code != SQLITE_OK) note_failure(worker, &work->puzzles[i], code);
        }
    }
    return NULL;
}

/* If the system refuses more memory or threads, those that there are do all the work. */
void run_workers(Ledger *ledger, Progress *progress) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    Worker *workers = must_have(calloc((size_t)ledger->jobs, sizeof *workers));
    size_t count = 0;
    for (Work *work; count < (size_t)ledger->jobs && (work = calloc(1, sizeof *work)); count++) {
        workers[count] = (Worker){&lock, ledger, progress, .work = work};
        solver_open(&workers[count].solver);
        stop_watch(workers[count].solver.db);
    }
    must_have(workers[0].work);
    size_t running = 1;
    while (running < count &&
           !pthread_create(&workers[running].thread, NULL, work_until_done, &workers[running]))
        running++;
    work_until_done(&workers[0]);
    while (--running) pthread_join(workers[running].thread, NULL);
    stop_watch_none();
    for (size_t i = 0; i < count; i++) {
        close_database(workers[i].solver.db);
        free(workers[i].work);
    }
    free(workers);
}
