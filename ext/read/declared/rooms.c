/* The format 'rooms'. */
#include "read/declared/declared.h"

#include "read/declared/lines.h"
#include "read/rooms/art.h"

bool rooms_read(const Source *source, Legend *legend, Puzzle *puzzle) {
    Context *context = source->context;
    const ReadOptions *options = legend->options;
    const size_t most = options->rows ? 2 * (size_t)options->rows + 1 : SIZE_MAX;
    Lines lines = lines_open(source, legend);
    Buffer list = {0};
    size_t count = 0; /* up to the last line that is not blank */
    for (Span line; list.size / sizeof line < most && lines_next(&lines, &line);) {
        const bool blank = !span_size(source_trim(source, line));
        if (count || !blank) buffer_append(context, &list, &line, sizeof line);
        if (!blank) count = list.size / sizeof line;
    }
    Span stray;
    if (context_ok(context) && lines_check_rows(context, options, count / 2))
        art_read(source, (ArtLines){list.bytes, count, .exits_count = true}, puzzle, &stray);
    context_release(context, list.bytes);
    return context_ok(context);
}
