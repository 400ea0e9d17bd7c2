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

static bool is_child(pid_t process) {
    siginfo_t info;
    return !waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT);
}

/* A child that has changed its user cannot be ended, and is not waited for. */
static bool end_child(pid_t child) {
    kill(-child, SIGKILL);
    return !kill(child, SIGKILL) && waitpid(child, NULL, 0) == child;
}

/* Returns whether it ended any. Their children may then be left. */
static bool end_children(void) {
    siginfo_t info;
    DIR *processes = waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) ? NULL : opendir("/proc");
    bool any = false;
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const int64_t number = whole_number_of(span_of_string(entry->d_name));
        if (number > 0 && is_child((pid_t)number)) any |= end_child((pid_t)number);
    }
    if (processes) closedir(processes);
    return any;
}

void family_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "judge-keeper"); /* so that `pkill -9 wallbreak` lets it do its work */
#endif
}

void family_end(pid_t child) {
    end_child(child);
    while (end_children()) {
    }
}
