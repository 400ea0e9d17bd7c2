/* The `wallbreak` command: picks the subcommand, and runs it. */
#include "cli/command.h"
#include "cli/report.h"
#include "wallbreak.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const Command *(*const commands[])(void) = {solve_command, import_command, score_command,
                                                   export_command, judge_command};

static void print_commands(void) {
    puts("Usage: wallbreak COMMAND ...\n\nShortest grid paths that break at most k walls.\n");
    for (size_t i = 0; i < COUNT(commands); i++) {
        printf("  %-8s %s\n", commands[i]()->name, commands[i]()->summary);
    }
    puts("\nEach command has --help. --version prints the version.");
}

static void print_version(void) { puts("wallbreak " WALLBREAK_VERSION); }

static int run_command(int count, char **words) {
    static char full_name[32];
    for (size_t i = 0; i < COUNT(commands); i++) {
        const Command *command = commands[i]();
        if (strcmp(words[0], command->name) != 0) continue;
        (void)snprintf(full_name, sizeof full_name, "wallbreak %s", command->name);
        report_as(full_name);
        const Arguments arguments = arguments_parse(command->flags, count, words);
        if (arguments.wants_help) printf("Usage: %s %s", full_name, command->help);
        if (arguments.wants_version) print_version();
        return arguments.wants_help || arguments.wants_version ? EXIT_SUCCESS
                                                               : command->run(&arguments);
    }
    fail(EXIT_USAGE, "unknown command %s; see --help", words[0]);
}

int main(int count, char **words) {
    (void)signal(SIGXFSZ, SIG_IGN); /* a write past the limit on size then fails like any other */
    if (count < 2)
        fail(EXIT_USAGE, "give a command: solve, import, score, export or judge; see --help");
    int code = EXIT_SUCCESS;
    if (!strcmp(words[1], "--help") || !strcmp(words[1], "-h")) {
        print_commands();
    } else if (!strcmp(words[1], "--version")) {
        print_version();
    } else {
        code = run_command(count - 1, words + 1);
    }
    if (fflush(stdout) || ferror(stdout))
        fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    return code;
}
