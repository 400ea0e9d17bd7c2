/* A subcommand's flags, as --name VALUE or --name=VALUE, and its other words. */
#ifndef WALLBREAK_CLI_FLAGS_H
#define WALLBREAK_CLI_FLAGS_H

#include "base/platform.h"

typedef enum {
    FLAG_SWITCH, /* takes no value */
    FLAG_TEXT,   /* which may be empty */
    FLAG_NAME,   /* which may not */
    FLAG_NUMBER, /* from `least` to `most`, or to any size if that is 0 */
    FLAG_CHOICE
} FlagKind;

typedef struct {
    const char *name;
    FlagKind kind;
    int64_t least, most;
    const char *choices; /* parted by | */
} Flag;

enum { MAX_FLAGS = 24 };

typedef struct {
    const Flag *flags;
    const char *values[MAX_FLAGS];
    char **paths; /* the words that are no flags */
    size_t path_count;
    bool wants_help, wants_version;
} Arguments;

bool is_help_flag(const char *word);

/* Moves the paths to the front of `words`. Exits on wrong usage. */
Arguments arguments_parse(const Flag *flags, size_t count, char **words);

/* The last value that was given, or NULL. That of a switch is empty. */
const char *flag_value(const Arguments *arguments, const char *name);

/* The number that a word of digits stands for, or MISSING. */
int64_t word_as_number(const char *word);

#endif
