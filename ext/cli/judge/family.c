#include "cli/judge/family.h"

#include "base/span.h"
#include "text/number.h"

#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Those that the command had before any run, as after `job & exec wallbreak`. They are not its to
 * end. */
enum { MOST_STRANGERS = 64 };
static pid_t strangers[MOST_STRANGERS];
static size_t stranger_count;

static bool is_child(pid_t process) {
    siginfo_t info;
    return !waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT);
}

/* Calls `visit` on each child, and returns whether it said yes to any. */
static bool visit_children(bool (*visit)(pid_t child)) {
    siginfo_t info;
    DIR *processes = waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) ? NULL : opendir("/proc");
    bool any = false;
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const int64_t number = whole_number_of(span_of_string(entry->d_name));
        if (number > 0 && is_child((pid_t)number)) any |= visit((pid_t)number);
    }
    if (processes) closedir(processes);
    return any;
}

static bool note_stranger(pid_t child) {
    if (stranger_count < MOST_STRANGERS) strangers[stranger_count++] = child;
    return true;
}

/* A child that has changed its user cannot be ended, and is not waited for. */
static bool end_child(pid_t child) {
    for (size_t i = 0; i < stranger_count; i++) {
        if (strangers[i] == child) return false;
    }
    kill(-child, SIGKILL);
    return !kill(child, SIGKILL) && waitpid(child, NULL, 0) == child;
}

void family_adopt_orphans(void) {
    visit_children(note_stranger);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void family_end(pid_t child) {
    end_child(child);
    while (visit_children(end_child)) {
    }
}
