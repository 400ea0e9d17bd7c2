/* The flags that stand for the options of wallbreak_puzzle, which `solve` and `import` share. */
#ifndef WALLBREAK_CLI_READING_H
#define WALLBREAK_CLI_READING_H

#include "cli/flags.h"

/* clang-format off */
#define READING_FLAGS                                                                              \
    {"moves", .kind = FLAG_CHOICE, .choices = "4|8|octile"},                                       \
    {"corners", .kind = FLAG_CHOICE, .choices = "0|1|2"},                                          \
    {"costs", .kind = FLAG_NAME}, {"strengths", .kind = FLAG_NAME},                                \
    {"cost-layer", .kind = FLAG_NAME},                                                             \
    {"format", .kind = FLAG_CHOICE, .choices = "auto|chars|fields"},                               \
    {"walls", .kind = FLAG_TEXT}, {"hard", .kind = FLAG_TEXT}, {"open", .kind = FLAG_TEXT},        \
    {"start", .kind = FLAG_TEXT}, {"goal", .kind = FLAG_TEXT}, {"skip", .kind = FLAG_NUMBER},      \
    {"rows", .kind = FLAG_NUMBER, .least = 1}, {"cols", .kind = FLAG_NUMBER, .least = 1}
/* clang-format on */

#define READING_HELP                                                                               \
    "  --moves M       4 (default); 8, with diagonal steps; or octile, where they add sqrt(2)\n"   \
    "  --corners N     how many walls may stand beside a diagonal step: 2, 1 or 0\n"               \
    "  --costs C, --strengths S\n"                                                                 \
    "                  of cells and of walls: JSON such as '{\"m\": 3}', or values for a cell's "  \
    "own\n"                                                                                        \
    "  --cost-layer F  take the costs from F: a grey image, a table of numbers or a packed "       \
    "puzzle\n"                                                                                     \
    "  --format F      auto (default); chars, if each character is a cell; or fields\n"            \
    "  --walls LIST, --hard LIST, --open LIST, --start LIST, --goal LIST\n"                        \
    "                  the cell values of each kind, such as '#*' or '1,50..100'\n"                \
    "  --skip N        leave out N lines at the top\n"                                             \
    "  --rows N        read only N rows\n"                                                         \
    "  --cols N        the width, for fields that come as one flat sequence\n"

/* The SQL for those that were given, such as ", 'moves', '8'", or "". Give it to sqlite3_free. */
char *reading_options(const Arguments *arguments);

typedef struct {
    char text[1024];
} Advice;

/* A SQL function's message, for someone who has flags in place of arguments. */
Advice advice_for_flags(const char *message);

#endif
