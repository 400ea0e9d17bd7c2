#include "support/core.h"

#include "read/packed.h"
#include "read/read.h"
#include "support/expect.h"
#include "write/write.h"

#include <string.h>

ReadOptions options_of(Reading reading) {
    ReadOptions options = {.any_given = reading.walls ? "walls" : NULL};
    if (reading.walls) options.lists[CELL_WALL] = span_of_string(reading.walls);
    if (reading.hard) options.lists[CELL_HARD] = span_of_string(reading.hard);
    if (reading.format && !strcmp(reading.format, "chars")) options.format = DECLARED_CHARS;
    if (reading.format && !strcmp(reading.format, "fields")) options.format = DECLARED_FIELDS;
    return options;
}

bool read_text(Context *context, const void *text, size_t size, const ReadOptions *options,
               Puzzle *puzzle) {
    static const ReadOptions none;
    uint8_t *copy = memcpy(zeros(size, 1), text, size);
    const bool read = read_puzzle(context, span_of(copy, size), options ? options : &none, puzzle);
    if (packed_has_magic(span_of(copy, size))) {
        puzzle->owned.costs = copy; /* the puzzle lies in it */
    } else {
        free(copy);
    }
    return read;
}

static Buffer packed_form(Context *context, const Puzzle *puzzle) {
    Buffer packed = {0};
    EXPECT(write_packed(context, puzzle, &packed), "out of memory");
    return packed;
}

bool expect_readers_agree(Isa isa, const void *text, size_t size, const ReadOptions *options) {
    ReadOptions past_fast_path = options ? *options : (ReadOptions){.any_given = NULL};
    past_fast_path.any_given = "nothing";
    past_fast_path.avoids_stride = true;
    Context *context = fresh_context(isa);
    Puzzle fast;
    const bool taken = read_text(context, text, size, options, &fast) && fast.from_regular_text;
    if (taken) {
        Puzzle careful;
        EXPECT(read_text(context, text, size, &past_fast_path, &careful), "%s, in:\n%.*s",
               context->message, (int)size, (const char *)text);
        const Buffer got = packed_form(context, &fast);
        const Buffer want = packed_form(context, &careful);
        EXPECT(spans_equal(span_of(got.bytes, got.size), span_of(want.bytes, want.size)) &&
                   (options || fast.appearance == careful.appearance ||
                    !grid_wall(&fast.grid, (Cell){0, 0})),
               "the readers differ on:\n%.*s", (int)size, (const char *)text);
        free(got.bytes);
        free(want.bytes);
        puzzle_release(context, &careful);
    }
    puzzle_release(context, &fast);
    return taken;
}

Notes last_notes;

Answer answer_to(Context *context, const Puzzle *puzzle, Want want, Plan plan) {
    Answer answer;
    last_notes = NO_NOTES;
    EXPECT(search(context, (Query){*puzzle, want, &last_notes, .plan = plan}, &answer),
           "the search failed");
    return answer;
}

char *canonical_form(Context *context, const Puzzle *puzzle) {
    Buffer text = {0};
    EXPECT(write_canonical(context, puzzle, &text) && buffer_append(context, &text, "", 1),
           "out of memory");
    return text.bytes;
}
