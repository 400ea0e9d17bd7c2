/* Text -> Grid: decodes the bytes, recognises the layout, and hands over to its reader. */
#include "read/alphabet.h"
#include "read/digits.h"
#include "read/guess/brackets.h"
#include "read/guess/movingai.h"
#include "read/guess/titles.h"

/* The fast path again, under a judge's header. */
static bool read_headed_digits(const Source *source, Grid *grid) {
    Context *context = source->context;
    Span rest = source->text;
    const Header header = header_parse(source, source_line(source, &rest));
    /* Under a line of its own, '/' does not part rows. */
    if (!header.count || !digits_read(context, rest, grid)) return false;
    const bool by_lines = grid->rows == 1 || rest.at[grid->cols] != '/';
    if (by_lines && header_matches(&header, (size_t)grid->rows, (size_t)grid->cols)) {
        grid->k = header.k;
        return true;
    }
    grid_release(context, grid);
    return false;
}

static void read_source(Source *source, Grid *grid) {
    if (!source->own_walls && read_headed_digits(source, grid)) return;
    if (movingai_recognise(source)) {
        movingai_read(source, grid);
        return;
    }
    const uint8_t *list = brackets_find(source);
    Sheet sheet;
    if (list) {
        brackets_read(source, list, grid);
    } else if (titles_skip(rows_of_text(source), &sheet)) {
        sheet_build(&sheet, grid);
    }
}

bool grid_read(Context *context, Span text, const Legend *legend, Grid *grid) {
    *grid = (Grid){.k = MISSING, .start = {MISSING, MISSING}, .goal = {MISSING, MISSING}};
    if (legend->walls.at || !digits_read(context, text, grid)) {
        Source source;
        if (source_open(context, text, &source) && alphabet_set(&source, legend)) {
            read_source(&source, grid);
        }
        source_close(&source);
    }
    if (grid->start.row == MISSING && grid->goal.row == MISSING) {
        grid->start = (Cell){0, 0};
        grid->goal = (Cell){grid->rows - 1, grid->cols - 1};
    }
    return context_ok(context);
}
