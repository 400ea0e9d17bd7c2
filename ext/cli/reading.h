/* The flags that stand for the options of wallbreak_puzzle, which `solve` and `import` share. */
#ifndef WALLBREAK_CLI_READING_H
#define WALLBREAK_CLI_READING_H

#include "cli/flags.h"
#include "core/core.h"

/* clang-format off */
#define READING_FLAGS                                                                              \
    {"moves", .kind = FLAG_NAME}, {"corners", .kind = FLAG_NAME}, {"costs", .kind = FLAG_NAME},    \
    {"strengths", .kind = FLAG_NAME}, {"cost-layer", .kind = FLAG_NAME},                           \
    {"scale", .kind = FLAG_NAME}, {"format", .kind = FLAG_NAME}, {"walls", .kind = FLAG_TEXT},     \
    {"hard", .kind = FLAG_TEXT}, {"open", .kind = FLAG_TEXT}, {"start", .kind = FLAG_TEXT},        \
    {"goal", .kind = FLAG_TEXT}, {"skip", .kind = FLAG_NAME}, {"rows", .kind = FLAG_NAME},         \
    {"cols", .kind = FLAG_NAME}, {"wall-bits", .kind = FLAG_NAME},                                 \
    {"open-bits", .kind = FLAG_NAME}, {"pad", .kind = FLAG_NAME}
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
    "  --format F      auto (default); chars, if each character is a cell; fields; rooms, for\n"   \
    "                  line art; or picture, for an image that is the drawing of a maze\n"         \
    "  --walls LIST, --hard LIST, --open LIST, --start LIST, --goal LIST\n"                        \
    "                  the cell values of each kind, such as '#*', or in fields '1,50..100'\n"     \
    "  --skip N        leave out N lines at the top\n"                                             \
    "  --rows N        read only N rows\n"                                                         \
    "  --cols N        the width, for cells that come as one flat sequence\n"                      \
    "  --pad 1         fill short lines of chars with blanks\n"                                    \
    "  --wall-bits SIDES, --open-bits SIDES\n"                                                     \
    "                  each value is a room, whose bits 1, 2, 4 and 8 are these sides, as LURD\n"

typedef struct {
    bool any;    /* of these flags was given */
    bool sniffs; /* --sniff was */
    Options options;
    Result layer; /* holds the packed puzzle of --cost-layer */
} ReadingFlags;

/* `ends` is NULL, or the value of that option. Exits on failure. */
void reading_open(ReadingFlags *reading, const Arguments *arguments, const char *ends);
void reading_close(ReadingFlags *reading);

/* Reads the input and packs it, into the result's value. `has_ends` is as for map_sniff. */
bool pack_puzzle(Context *context, Value input, const ReadingFlags *reading, bool has_ends,
                 Result *packed);

#endif
