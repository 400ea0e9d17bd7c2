#include "cli/score/workers.h"

#include "cli/report.h"
#include "cli/stop.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

/* A commit waits for the disk, so scores gather first: for this long, or for so many bytes of
 * grids. A thread of its own keeps the time, since any one puzzle may take a worker minutes. */
enum { NANOSECONDS_TO_GATHER = 250000000, BYTES_TO_GATHER = 3 << 20 };

typedef struct Worker Worker;

typedef struct {
    pthread_mutex_t lock; /* guards the ledger, the progress, `ended` and each worker's `stored` */
    pthread_cond_t ending;
    Ledger *ledger;
    Progress *progress;
    Worker *workers;
    size_t worker_count;
    bool ended;
} Team;

struct Worker {
    Team *team;
    Work *work;
    atomic_size_t
        finished; /* so many of its scores are filled in, and another thread may read them */
    size_t stored;
    pthread_t thread;
};

static void store_finished(Worker *worker) {
    const size_t count = worker->finished - worker->stored;
    ledger_store(worker->team->ledger, worker->work->scores + worker->stored, count);
    progress_add(worker->team->progress, count);
    worker->stored += count;
}

static void store_and_drop(Worker *worker) {
    store_finished(worker);
    work_drop_scores(worker->work);
    worker->finished = worker->stored = 0;
}

static void *commit_by_the_clock(void *data) {
    enum { SECOND = 1000000000 };
    Team *team = data;
    pthread_mutex_lock(&team->lock);
    while (!team->ended) {
        struct timespec due = {0, 0};
        clock_gettime(CLOCK_REALTIME, &due);
        const long nanoseconds = due.tv_nsec + NANOSECONDS_TO_GATHER;
        due = (struct timespec){due.tv_sec + nanoseconds / SECOND, nanoseconds % SECOND};
        pthread_cond_timedwait(&team->ending, &team->lock, &due);
        for (size_t i = 0; i < team->worker_count; i++) store_finished(&team->workers[i]);
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

/* Returns false when there is no more to do, with all scores stored. */
static bool visit_ledger(Worker *worker) {
    Work *work = worker->work;
    work_drop_puzzles(work);
    pthread_mutex_lock(&worker->team->lock);
    if (work->score_count + MOST_BATCH_ROWS > MOST_HELD_SCORES ||
        work->grid_bytes >= BYTES_TO_GATHER)
        store_and_drop(worker);
    const bool more = ledger_hand_out(worker->team->ledger, work);
    if (!more) store_and_drop(worker);
    pthread_mutex_unlock(&worker->team->lock);
    return more;
}

static void note_starved(Team *team, const StoredPuzzle *puzzle) {
    pthread_mutex_lock(&team->lock);
    progress_erase(team->progress);
    ledger_note_starved(team->ledger, puzzle->origin.id);
    pthread_mutex_unlock(&team->lock);
}

static void *work_until_done(void *data) {
    Worker *worker = data;
    Work *work = worker->work;
    while (visit_ledger(worker)) {
        for (size_t i = 0; i < work->puzzle_count && !stop_code(); i++) {
            if (work_solve(work, &work->puzzles[i]) == STATUS_NO_MEMORY)
                note_starved(worker->team, &work->puzzles[i]);
            atomic_store_explicit(&worker->finished, work->score_count, memory_order_release);
        }
    }
    return NULL;
}

/* If the system refuses more memory or threads, those that there are do all the work. */
void run_workers(Ledger *ledger, Progress *progress) {
    Worker *workers = must_have(calloc((size_t)ledger->jobs, sizeof *workers));
    Team team = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, ledger, progress,
                 .workers = workers};
    size_t count = 0;
    for (Work *work; count < (size_t)ledger->jobs && (work = calloc(1, sizeof *work)); count++)
        workers[count] = (Worker){&team, .work = work};
    must_have(workers[0].work);
    team.worker_count = count;
    pthread_t timer;
    const bool timed = !pthread_create(&timer, NULL, commit_by_the_clock, &team);
    size_t running = 1;
    while (running < count &&
           !pthread_create(&workers[running].thread, NULL, work_until_done, &workers[running]))
        running++;
    work_until_done(&workers[0]);
    while (--running) pthread_join(workers[running].thread, NULL);
    pthread_mutex_lock(&team.lock);
    team.ended = true;
    pthread_cond_signal(&team.ending);
    pthread_mutex_unlock(&team.lock);
    if (timed) pthread_join(timer, NULL);
    stop_watch_none();
    for (size_t i = 0; i < count; i++) free(workers[i].work);
    free(workers);
}
