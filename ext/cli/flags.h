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

/* The first word is the subcommand. Moves the paths to the front of the words. Exits on wrong
 * usage. */
Arguments arguments_parse(const Flag *flags, int count, char **words);

/* The last value that was given, or NULL. That of a switch is empty. */
const char *flag_value(const Arguments *arguments, const char *name);

/* The number that a flag of that kind was given, or else `usual`. */
int64_t flag_number(const Arguments *arguments, const char *name, int64_t usual);

#endif
