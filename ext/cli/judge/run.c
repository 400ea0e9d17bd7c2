#include "cli/judge/run.h"

#include "cli/report.h"
#include "cli/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMAND_END, KEEPER_END };

/* A file, as on a judge, so that nothing waits for the program to read it. */
static FILE *file_of(const char *input) {
    FILE *file = tmpfile();
    if (!file || fputs(input, file) == EOF || fseek(file, 0, SEEK_SET) ||
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC))
        fail(EXIT_USAGE, "cannot write the input to a temporary file: %s", strerror(errno));
    return file;
}

/* Each end of the lifeline sees the other close. Closing this end tells the keeper to stop. */
static void wait_for_keeper(pid_t keeper, int lifeline) {
    enum { MILLISECONDS = 10 };
    while (!stop_code() && poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, MILLISECONDS) <= 0) {
    }
    close(lifeline);
    waitpid(keeper, NULL, 0);
}

void run_program(const Program *program, const char *input, TimeLimits limits, Run *run) {
    FILE *const file = file_of(input);
    Run *const shared =
        mmap(NULL, sizeof *run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int lifeline[2];
    if (shared == MAP_FAILED || socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) ||
        fcntl(lifeline[KEEPER_END], F_SETFD, FD_CLOEXEC))
        program_refuse(program, errno);
    const pid_t keeper = fork();
    if (keeper < 0) program_refuse(program, errno);
    close(lifeline[keeper ? KEEPER_END : COMMAND_END]);
    if (!keeper) {
        dup2(fileno(file), STDIN_FILENO);
        keep_run(program, limits, lifeline[KEEPER_END], shared);
        _exit(0);
    }
    wait_for_keeper(keeper, lifeline[COMMAND_END]);
    *run = *shared;
    munmap(shared, sizeof *run);
    (void)fclose(file);
    if (run->ending == ENDING_NONE)
        fail(EXIT_FAILURE, "the process that runs the program was killed");
    if (run->ending == ENDING_NOT_STARTED) program_refuse(program, run->code);
    if (run->ending == ENDING_STOPPED && run->code) (void)raise(run->code);
}
