/* The `wallbreak` command: picks the subcommand, and runs it. */
#include "cli/command.h"
#include "cli/report.h"
#include "wallbreak.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define SCRIPT_PREFIX "wallbreak-"

static const Command *(*const commands[])(void) = {solve_command, import_command, score_command,
                                                   export_command};

static void print_commands(void) {
    puts("Usage: wallbreak COMMAND ...\n\nShortest grid paths that break at most k walls.\n");
    for (size_t i = 0; i < COUNT(commands); i++) {
        printf("  %-8s %s\n", commands[i]()->name, commands[i]()->summary);
    }
    puts("\nEach command has --help. --version prints the version.");
}

static void print_version(void) { puts("wallbreak " WALLBREAK_VERSION); }

/* The scripts wallbreak-import and wallbreak-score pass their own name, to keep it in messages. */
static int run_command(const char *word, size_t count, char **words) {
    static char full_name[32];
    const bool script = !strncmp(word, SCRIPT_PREFIX, strlen(SCRIPT_PREFIX));
    for (size_t i = 0; i < COUNT(commands); i++) {
        const Command *command = commands[i]();
        if (strcmp(word + (script ? strlen(SCRIPT_PREFIX) : 0), command->name) != 0) continue;
        (void)snprintf(full_name, sizeof full_name, "wallbreak%c%s", script ? '-' : ' ',
                       command->name);
        report_as(full_name);
        const Arguments arguments = arguments_parse(command->flags, count, words);
        if (arguments.wants_help) printf("Usage: %s %s", full_name, command->help);
        if (arguments.wants_version) print_version();
        return arguments.wants_help || arguments.wants_version ? EXIT_SUCCESS
                                                               : command->run(&arguments);
    }
    fail(EXIT_USAGE, "unknown command %s; see --help", word);
}

int main(int count, char **words) {
    (void)signal(SIGXFSZ, SIG_IGN); /* a write past the limit on size then fails like any other */
    if (count < 2) fail(EXIT_USAGE, "give a command: solve, import, score or export; see --help");
    int code = EXIT_SUCCESS;
    if (is_help_flag(words[1])) {
        print_commands();
    } else if (!strcmp(words[1], "--version")) {
        print_version();
    } else {
        code = run_command(words[1], (size_t)count - 2, words + 2);
    }
    if (fflush(stdout) || ferror(stdout))
        fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    return code;
}
