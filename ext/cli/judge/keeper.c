#include "cli/judge/keeper.h"

#include "base/numbers.h"
#include "cli/judge/family.h"
#include "cli/progress.h"
#include "cli/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, STREAMS };

/* The unit of ru_maxrss. */
#ifdef __APPLE__
enum { RESIDENT_UNIT = 1 };
#else
enum { RESIDENT_UNIT = 1024 };
#endif

static void wake_up(int number) { (void)number; }

/* The end of a child must interrupt the wait for its output, so that signal comes only in there. */
static void watch_children(void) {
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    family_adopt_orphans();
}

static _Noreturn void give_up(Run *run, int error) {
    run->ending = ENDING_NOT_STARTED;
    run->code = error;
    _exit(1);
}

/* The program gets a process group of its own. `streams` gets the ends from which its output is
 * read. */
static pid_t start_program(const Program *program, double cpu_seconds, int streams[STREAMS],
                           Run *run) {
    int pipes[STREAMS][2];
    for (int i = 0; i < STREAMS; i++) {
        if (pipe(pipes[i]) || fcntl(pipes[i][0], F_SETFL, O_NONBLOCK) ||
            fcntl(pipes[i][0], F_SETFD, FD_CLOEXEC) || fcntl(pipes[i][1], F_SETFD, FD_CLOEXEC))
            give_up(run, errno);
        streams[i] = pipes[i][0];
    }
    const pid_t child = fork();
    if (child < 0) give_up(run, errno);
    setpgid(child, child); /* in both processes, since either may run first */
    for (int i = 0; i < STREAMS; i++) {
        if (!child) dup2(pipes[i][1], STDOUT_FILENO + i);
        close(pipes[i][1]);
    }
    if (!child) give_up(run, program_become(program, cpu_seconds));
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

/* Waits for output, or for a signal, but only for a moment. Returns whether the run may go on. */
static bool wait_for_news(const int streams[STREAMS], int lifeline) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(lifeline, &readable);
    for (int i = 0; i < STREAMS; i++) {
        if (streams[i] >= 0) FD_SET(streams[i], &readable);
    }
    sigset_t none;
    sigemptyset(&none);
    const int ready = pselect(max_int(lifeline, max_int(streams[OUTPUT], streams[ERRORS])) + 1,
                              &readable, NULL, NULL, &(struct timespec){0, 10000000}, &none);
    return !stop_code() && !(ready > 0 && FD_ISSET(lifeline, &readable));
}

/* It leaves the child to be reaped, so that its number cannot go to another process yet. */
static bool has_ended(pid_t child, Run *run) {
    siginfo_t info = {.si_pid = 0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) || !info.si_pid)
        return false;
    if (run->ending == ENDING_NOT_STARTED) _exit(1);
    run->ending = info.si_code == CLD_EXITED ? ENDING_EXIT : ENDING_SIGNAL;
    run->code = info.si_status;
    return true;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void note_usage(Run *run) {
    struct rusage usage = {.ru_maxrss = 0};
    getrusage(RUSAGE_CHILDREN, &usage);
    run->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    run->peak_bytes = (int64_t)usage.ru_maxrss * RESIDENT_UNIT;
}

void keep_run(const Program *program, TimeLimits limits, int lifeline, Run *run) {
    setpgid(0, 0); /* a kill of the command's whole group spares the keeper */
    watch_children();
    int streams[STREAMS];
    const pid_t child = start_program(program, limits.cpu_seconds, streams, run);
    const double deadline = time_now() + limits.clock_seconds;
    bool wanted = true;
    while (!has_ended(child, run) && time_now() < deadline && wanted &&
           run->output_size < MOST_OUTPUT) {
        wanted = wait_for_news(streams, lifeline);
        for (int i = 0; i < STREAMS; i++) read_stream(streams, i, run);
    }
    family_end(child);
    for (int i = 0; i < STREAMS; i++) {
        for (size_t pieces = 0;
             pieces < 2 * MOST_OUTPUT / KEPT_ERRORS && read_stream(streams, i, run);)
            pieces++;
    }
    note_usage(run);
    if (run->ending == ENDING_NONE) run->ending = ENDING_HANG;
    if (run->cpu_seconds > limits.cpu_seconds) run->ending = ENDING_TIMEOUT;
    if (run->output_size == MOST_OUTPUT) run->ending = ENDING_FLOOD;
    if (!wanted || stop_code()) {
        run->ending = ENDING_STOPPED;
        run->code = stop_signal();
    }
}
