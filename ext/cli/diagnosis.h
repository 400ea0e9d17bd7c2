/* Why a puzzle was refused, with the way out in flags.
 *
 * An error reaches a client of SQL only as text in SQL's words. So the command reads the refused
 * arguments once more, with the extension's own code, and gets the cause and its remedies as data.
 */
#ifndef WALLBREAK_CLI_DIAGNOSIS_H
#define WALLBREAK_CLI_DIAGNOSIS_H

#include "cli/flags.h"
#include "sqlite/value.h"

enum { END_NUMBERS = 4 };

typedef struct {
    Span input;
    const Value *options; /* those of wallbreak_puzzle */
    size_t option_count;
    bool is_layer; /* the input is the file of --cost-layer, to which no flag applies */

    /* Only for `solve`: */
    const Arguments *arguments;
    const char *path;
    bool needs_k;
    Value k, ends[END_NUMBERS]; /* of the type SQLITE_NULL if not given */
} Attempt;

typedef struct {
    char text[2048];
} Diagnosis;

/* `sql_error` is told if the arguments are good, and something else failed. */
Diagnosis diagnose(const Attempt *attempt, const char *sql_error);

#endif
