/* Finds out what an input is, and hands it to the reader of that format. */
#include "read/read.h"

#include "read/digits.h"
#include "read/guess/brackets.h"
#include "read/guess/detect.h"
#include "read/guess/movingai.h"
#include "read/guess/titles.h"
#include "read/packed.h"

static bool read_format(Source *source, Format format, Puzzle *puzzle) {
    switch (format.name) {
    case FORMAT_MOVING_AI: return movingai_read(source, puzzle);
    case FORMAT_BRACKETS: return brackets_read(source, format.start, puzzle);
    default: return lines_read(source, puzzle);
    }
}

/* Clean digits are by far the commonest input, so their shortcut is tried before detection: first
 * on the bare bytes, and then under a judge's header. */
static bool read_from_text(Context *context, Span input, const ReadOptions *options,
                           Puzzle *puzzle) {
    const bool usual_alphabet = !options->walls.at;
    if (!usual_alphabet || !digits_read(context, input, puzzle)) {
        Source source;
        if (source_open(context, input, &source) &&
            alphabet_open(context, options, &source.alphabet) &&
            !(usual_alphabet && header_read_over_digits(&source, puzzle))) {
            read_format(&source, format_detect(&source), puzzle);
        }
        source_close(&source);
    }
    if (!puzzle_has_any_end(puzzle)) {
        puzzle->start = (Cell){0, 0};
        puzzle_set_goal(puzzle, (Cell){puzzle->grid.rows - 1, puzzle->grid.cols - 1});
    }
    return context_ok(context);
}

bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle) {
    *puzzle = puzzle_blank();
    if (!packed_has_magic(input)) return read_from_text(context, input, options, puzzle);
    if (!options->walls.at) return packed_read(context, input, puzzle);
    return context_fail(context, "walls says how to read text, but this is a packed puzzle; "
                                 "leave it out");
}
