/* The subcommands of `wallbreak`. */
#ifndef WALLBREAK_CLI_COMMAND_H
#define WALLBREAK_CLI_COMMAND_H

#include "cli/flags.h"

typedef struct {
    const char *name;
    const char *summary;                    /* one line */
    const char *help;                       /* what follows the name in --help */
    const Flag *flags;                      /* ended by one without a name */
    int (*run)(const Arguments *arguments); /* returns the exit code */
} Command;

const Command *solve_command(void);
const Command *import_command(void);
const Command *score_command(void);
const Command *export_command(void);
const Command *judge_command(void);

#endif
