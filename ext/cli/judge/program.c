#include "cli/judge/program.h"

#include "cli/report.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* As on Baekjoon, where the stack may take all of a problem's memory. */
static const rlim_t STACK_BYTES = (rlim_t)512 << 20;

static bool can_be_run(const char *path) {
    struct stat facts;
    return !stat(path, &facts) && S_ISREG(facts.st_mode) && !access(path, X_OK);
}

/* execvp would search too, but it hands a script without `#!` to the shell. */
Program program_find(char *const *words) {
    Program program = {words, ""};
    (void)snprintf(program.path, sizeof program.path, "%s", words[0]);
    if (strchr(words[0], '/')) return program;
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
        const int size = (int)strcspn(folders, ":");
        (void)snprintf(program.path, sizeof program.path, "%.*s%s%s", size, folders,
                       size ? "/" : "", words[0]);
        if (can_be_run(program.path)) return program;
        folders += size;
        if (!*folders) program_refuse(&program, ENOENT);
    }
}

static void set_limits(double cpu_seconds) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a crash is tried hundreds of times */
    const rlim_t whole_seconds = (rlim_t)cpu_seconds + 1;
    setrlimit(RLIMIT_CPU, &(struct rlimit){whole_seconds, whole_seconds});
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) || stack.rlim_cur >= STACK_BYTES) return;
    stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
}

int program_become(const Program *program, double cpu_seconds) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    (void)signal(SIGXFSZ, SIG_DFL);
    set_limits(cpu_seconds);
    execv(program->path, program->words);
    return errno;
}

void program_check_first_line(const Program *program) {
    char line[256] = "";
    FILE *const file = fopen(program->path, "rb");
    if (!file) return;
    const bool crlf =
        fgets(line, sizeof line, file) && !strncmp(line, "#!", 2) && strchr(line, '\r');
    (void)fclose(file);
    if (crlf) {
        fail(EXIT_USAGE,
             "cannot start %s: its #! line ends in CRLF; save it with LF line ends, or name the "
             "interpreter before it",
             program->words[0]);
    }
}

void program_refuse(const Program *program, int error) {
    const char *const name = program->words[0];
    program_check_first_line(program);
    fail(EXIT_USAGE, "cannot start %s: %s%s", name, strerror(error),
         access(name, F_OK) ? ""
                            : "; write ./ before a program in this folder, or name the "
                              "interpreter before a script");
}
