#include "cli/stop.h"

#include <signal.h>
#include <stdatomic.h>

static _Atomic(sqlite3 *) watched;
static atomic_int last_signal;

static void note_signal(int number) {
    sqlite3 *const db = watched;
    last_signal = number;
    if (db) sqlite3_interrupt(db);
}

/* A signal that is ignored stays so, as the shell means it for a job in the background. */
static void handle(int number) {
    struct sigaction action = {.sa_handler = SIG_DFL};
    if (sigaction(number, NULL, &action) || action.sa_handler == SIG_IGN) return;
    action = (struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

void stop_watch(sqlite3 *db) {
    watched = db;
    handle(SIGINT);
    handle(SIGTERM);
    handle(SIGHUP);
    handle(SIGQUIT);
}

void stop_watch_none(void) { watched = NULL; }

int stop_signal(void) { return last_signal; }

int stop_code(void) { return last_signal ? 128 + last_signal : 0; }
