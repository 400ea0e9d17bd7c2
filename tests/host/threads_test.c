/* Usage: threads_test EXTENSION. Eight connections on eight threads agree with one on its own. */
#include "support/database.h"
#include "support/expect.h"
#include "support/grids.h"

#include <pthread.h>

enum { THREADS = 8 };

typedef struct {
    const char *extension, *grid;
    uint64_t digest;
} Job;

static void *run_job(void *data) {
    Job *job = data;
    sqlite3 *db = open_with(job->extension);
    for (int round = 0; round < 5; round++) {
        for (const char *const *sql = every_function; *sql; sql++) {
            uint64_t digest = 0;
            EXPECT(!run_query(db, *sql, job->grid, &digest), "%s", sqlite3_errmsg(db));
            job->digest = job->digest * 31 + digest;
        }
    }
    sqlite3_close(db);
    return NULL;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2, "usage: threads_test EXTENSION");
    uint64_t seed = 1;
    char *grids[THREADS];
    Job jobs[THREADS];
    pthread_t threads[THREADS];
    sqlite3 *keeps_it_loaded = open_with(argv[1]);
    for (int i = 0; i < THREADS; i++) {
        grids[i] = make_grid((Shape){i % 2 ? MAZE : RANDOM, 121, 121, 38, 0}, &seed);
        jobs[i] = (Job){argv[1], grids[i], 0};
        EXPECT(!pthread_create(&threads[i], NULL, run_job, &jobs[i]), "cannot start a thread");
    }
    for (int i = 0; i < THREADS; i++) {
        Job alone = {argv[1], grids[i], 0};
        pthread_join(threads[i], NULL);
        run_job(&alone);
        EXPECT(jobs[i].digest == alone.digest, "thread %d got other answers", i);
        free(grids[i]);
    }
    sqlite3_close(keeps_it_loaded);
    return 0;
}
