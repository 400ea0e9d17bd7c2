#include "cli/stop.h"

#include <signal.h>
#include <stdatomic.h>

static sqlite3 *watched[MAX_WATCHED];
static atomic_size_t watched_count;
static atomic_int exit_code;

static void note_signal(int number) {
    exit_code = 128 + number;
    for (size_t i = 0; i < watched_count; i++) sqlite3_interrupt(watched[i]);
}

/* A signal that is ignored stays so, as the shell means it for a job in the background. */
static void handle(int number) {
    struct sigaction action = {.sa_handler = SIG_DFL};
    if (sigaction(number, NULL, &action) || action.sa_handler == SIG_IGN) return;
    action = (struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

void stop_watch(sqlite3 *db) {
    assert(watched_count < MAX_WATCHED);
    watched[watched_count] = db;
    watched_count++;
    handle(SIGINT);
    handle(SIGTERM);
}

void stop_watch_none(void) { watched_count = 0; }

int stop_code(void) { return exit_code; }
