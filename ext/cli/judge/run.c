#include "cli/judge/run.h"

#include "base/numbers.h"
#include "cli/judge/family.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, STREAMS };

static void wake_up(int number) { (void)number; }

/* The end of a child must interrupt the wait for its output, so that signal comes only in there. */
void runs_prepare(void) {
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a crash is tried hundreds of times */
    stop_watch(NULL);
    family_adopt_orphans();
}

/* A file, as on a judge, so that nothing waits for the program to read it. */
static FILE *file_of(const char *input) {
    FILE *file = tmpfile();
    if (!file || fputs(input, file) == EOF || fseek(file, 0, SEEK_SET) ||
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC))
        fail(EXIT_USAGE, "cannot write the input to a temporary file: %s", strerror(errno));
    return file;
}

/* It gets a process group of its own. `streams` gets the ends from which its output is read. */
static pid_t start_program(char *const *words, FILE *input, int streams[STREAMS]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
    int pipes[STREAMS][2];
    for (int i = 0; i < STREAMS; i++) {
        if (pipe(pipes[i]) || fcntl(pipes[i][0], F_SETFL, O_NONBLOCK) ||
            fcntl(pipes[i][0], F_SETFD, FD_CLOEXEC) || fcntl(pipes[i][1], F_SETFD, FD_CLOEXEC))
            fail(EXIT_USAGE, "cannot make a pipe: %s", strerror(errno));
        posix_spawn_file_actions_adddup2(&actions, pipes[i][1], STDOUT_FILENO + i);
        streams[i] = pipes[i][0];
    }
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < STREAMS; i++) close(pipes[i][1]);
    if (error) {
        fail(EXIT_USAGE, "cannot start %s: %s%s", words[0], strerror(error),
             access(words[0], F_OK) ? ""
                                    : "; write ./ before a program in this folder, or name the "
                                      "interpreter before a script");
    }
    return child;
}

/* Takes what is there now, and returns whether there may be more at once. Closes a stream at its
 * end. */
static bool read_stream(int streams[STREAMS], int which, Run *run) {
    char piece[KEPT_ERRORS];
    const ssize_t got = streams[which] < 0 ? -1 : read(streams[which], piece, sizeof piece);
    if (!got) {
        close(streams[which]);
        streams[which] = -1;
    }
    if (got <= 0) return false;
    const size_t size = (size_t)got;
    if (which == OUTPUT) {
        const size_t taken = min_size(size, MOST_OUTPUT - run->output_size);
        memcpy(run->output + run->output_size, piece, taken);
        run->output_size += taken;
        return run->output_size < MOST_OUTPUT;
    }
    const size_t kept = min_size(run->errors_size, KEPT_ERRORS - size);
    memmove(run->errors, run->errors + run->errors_size - kept, kept);
    memcpy(run->errors + kept, piece, size);
    run->errors_size = kept + size;
    return true;
}

/* Waits for output, or for a signal, but only for a moment. */
static void wait_for_news(const int streams[STREAMS]) {
    fd_set readable;
    FD_ZERO(&readable);
    for (int i = 0; i < STREAMS; i++) {
        if (streams[i] >= 0) FD_SET(streams[i], &readable);
    }
    sigset_t none;
    sigemptyset(&none);
    pselect(max_int(streams[OUTPUT], streams[ERRORS]) + 1, &readable, NULL, NULL,
            &(struct timespec){0, 10000000}, &none);
}

/* It leaves the child to be reaped, so that its number cannot go to another process yet. */
static bool has_ended(pid_t child, Run *run) {
    siginfo_t info = {.si_pid = 0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) || !info.si_pid)
        return false;
    run->ending = info.si_code == CLD_EXITED ? ENDING_EXIT : ENDING_SIGNAL;
    run->code = info.si_status;
    return true;
}

void run_program(char *const *words, const char *input, double seconds, Run *run) {
    FILE *file = file_of(input);
    int streams[STREAMS];
    const pid_t child = start_program(words, file, streams);
    const double deadline = time_now() + seconds;
    run->ending = ENDING_TIMEOUT;
    run->output_size = run->errors_size = 0;
    while (!has_ended(child, run) && time_now() < deadline && !stop_code() &&
           run->output_size < MOST_OUTPUT) {
        wait_for_news(streams);
        for (int i = 0; i < STREAMS; i++) read_stream(streams, i, run);
    }
    family_end(child);
    for (int i = 0; i < STREAMS; i++) {
        for (size_t pieces = 0;
             pieces < 2 * MOST_OUTPUT / KEPT_ERRORS && read_stream(streams, i, run);)
            pieces++;
        if (streams[i] >= 0) close(streams[i]);
    }
    if (run->output_size == MOST_OUTPUT) run->ending = ENDING_FLOOD;
    if (stop_code()) run->ending = ENDING_STOPPED;
    (void)fclose(file);
}
