/* The flags that stand for the options of wallbreak_puzzle, which `solve` and `import` share. */
#ifndef WALLBREAK_CLI_READING_H
#define WALLBREAK_CLI_READING_H

#include "cli/flags.h"
#include "sqlite/value.h"

/* clang-format off */
#define READING_FLAGS                                                                              \
    {"moves", .kind = FLAG_CHOICE, .choices = "4|8|octile"},                                       \
    {"corners", .kind = FLAG_CHOICE, .choices = "0|1|2"},                                          \
    {"costs", .kind = FLAG_NAME}, {"strengths", .kind = FLAG_NAME},                                \
    {"cost-layer", .kind = FLAG_NAME}, {"scale", .kind = FLAG_NAME},                                                           \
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
    "  --scale N       multiply those costs, or the cells' own, by N and round them\n"             \
    "  --format F      auto (default); chars, if each character is a cell; or fields\n"            \
    "  --walls LIST, --hard LIST, --open LIST, --start LIST, --goal LIST\n"                        \
    "                  the cell values of each kind, such as '#*', or in fields '1,50..100'\n"     \
    "  --skip N        leave out N lines at the top\n"                                             \
    "  --rows N        read only N rows\n"                                                         \
    "  --cols N        the width, for fields that come as one flat sequence\n"

enum { MOST_READING_VALUES = 2 * MAX_FLAGS, LAYER_PARAMETER = 9 };

/* The arguments of wallbreak_puzzle after the input: a name and a value for each flag given. */
typedef struct {
    Value values[MOST_READING_VALUES];
    size_t count;
    char *sql;   /* the same in SQL, such as ", 'moves', '8'", or "" */
    void *layer; /* holds the packed puzzle of --cost-layer */
} ReadingFlags;

/* Exits on failure. */
ReadingFlags reading_open(const Arguments *arguments);
void reading_close(ReadingFlags *reading);

/* For a statement that holds `sql`, whose own parameters are under LAYER_PARAMETER. */
void reading_bind(const ReadingFlags *reading, sqlite3_stmt *query);

#endif
