/* The distance table as a heat map. The lengths are cut into a few bands, so that a run of cells in
 * one band is one stroke and a large grid makes a file of moderate size. */
#include "write/write.h"

#include "write/svg/ground.h"
#include "write/svg/marks.h"
#include "write/svg/thin_walls.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* From the viridis scale. Each is darker than the one before, so they read in grey too. */
static const char *const HEAT[] = {"#fde725", "#b5de2b", "#6ece58", "#35b779",
                                   "#1f9e89", "#26828e", "#31688e", "#3e4989"};

enum {
    HEAT_BANDS = COUNT(HEAT),
    FIRST_DARK_BAND = 5, /* its numbers are white */
    INSET_CELL = 5,      /* pixels that a wall needs to show around its heat */
    NUMBERED_CELL = 24,  /* pixels that a cell needs to show its length */
    SCALE_HEIGHT = 44,
    SCALE_DIGIT = 8, /* the width of one, in pixels */
};

/* Its lengths are rounded up to whole numbers. */
typedef struct {
    const CellTable *distances;
    Length unit;
    int64_t longest, band_width;
    int32_t bands;
} Heat;

/* The length to a cell, or 0. */
static int64_t length_at(const Heat *heat, size_t index) {
    return (int64_t)((table_cost(heat->distances, index).length + heat->unit - 1) / heat->unit);
}

static Heat measure_heat(Context *context, const Puzzle *puzzle, const CellTable *distances) {
    Heat heat = {distances, move_unit(puzzle->rules, 0), .longest = 1};
    for (size_t i = 0; i < distances->count && context_tick(context, 8); i++)
        heat.longest = max_int64(heat.longest, length_at(&heat, i));
    heat.band_width = (heat.longest - 1) / HEAT_BANDS + 1;
    heat.bands = (int32_t)((heat.longest - 1) / heat.band_width + 1);
    return heat;
}

static size_t band_of(const Heat *heat, int64_t length) {
    return (size_t)((length - 1) / heat->band_width);
}

/* Each band has a plane for the cells that it fills, and one for the walls and costs that it lies
 * on as a smaller square. */
static void draw_bands(const Canvas *canvas, const Heat *heat) {
    Context *context = canvas->context;
    const Grid *grid = &canvas->puzzle->grid;
    const size_t kinds = canvas->cell >= INSET_CELL ? 2 : 1;
    const size_t size = grid_plane_bytes(grid);
    uint8_t *planes = context_allocate_zeros(context, (size_t)heat->bands * kinds * size);
    for (Cell cell = {0, 0}; cell.row < grid->rows && context_ok(context); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_tick(context, 8); cell.col++) {
            const int64_t length = length_at(heat, grid_index(grid, cell));
            const size_t plane =
                band_of(heat, length) * kinds + (kinds > 1 && is_shaded(grid, cell));
            if (length) set_bit(planes + plane * size, grid_bit(grid, cell));
        }
    }
    for (size_t i = 0; i < (size_t)heat->bands * kinds && context_ok(context); i++) {
        canvas_draw_plane(canvas, planes + i * size, HEAT[i / kinds],
                          i % kinds ? " stroke-width=\".6\" stroke-dasharray=\".6 .4\" "
                                      "stroke-dashoffset=\".8\""
                                    : "");
    }
    context_release(context, planes);
    /* Cells that are too small for a rim show their walls as shadows on the heat. */
    if (kinds == 1) canvas_draw_plane(canvas, grid->walls, "#000", " stroke-opacity=\".45\"");
}

static void draw_lengths(const Canvas *canvas, const Heat *heat) {
    const Grid *grid = &canvas->puzzle->grid;
    const Rules rules = canvas->puzzle->rules;
    const int32_t letters =
        (int32_t)strlen(length_text(rules, (Length)heat->longest * heat->unit).text);
    const int32_t font = canvas->cell * 9 / (8 * max_int(letters, 3));
    CANVAS_PRINT(canvas, "<g font-size=\"%d\" font-weight=\"normal\">\n", font);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        const int64_t length = length_at(heat, i);
        if (!length) continue;
        const Point at = canvas_centre(canvas, grid_cell(grid, i));
        CANVAS_PRINT(canvas, "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>\n", at.x,
                     at.y + font * 3 / 8, band_of(heat, length) < FIRST_DARK_BAND ? "#000" : PAPER,
                     length_text(rules, table_cost(heat->distances, i).length).text);
    }
    CANVAS_PRINT(canvas, "</g>\n");
}

/* A bar with a box for each band. Under a box stands the most that it holds, where there is
 * room. */
static void draw_scale(const Canvas *canvas, const Heat *heat) {
    const int32_t box = min_int((canvas->card_width - 2 * MARGIN) / heat->bands, 80);
    const int32_t label_width = (snprintf(NULL, 0, "%" PRId64, heat->longest) + 1) * SCALE_DIGIT;
    const int32_t boxes_per_label = (label_width - 1) / box + 1;
    Point at = {(canvas->card_width - box * heat->bands) / 2,
                canvas->legend_top - SCALE_HEIGHT + 14};
    for (int32_t band = 0; band < heat->bands; band++, at.x += box) {
        CANVAS_PRINT(canvas, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                     at.x, at.y, box, SWATCH, HEAT[band]);
        if ((heat->bands - 1 - band) % boxes_per_label) continue;
        CANVAS_PRINT(canvas,
                     "<text x=\"%d\" y=\"%d\" font-size=\"12\" font-weight=\"normal\" fill=\"" INK
                     "\">%s%" PRId64 "</text>\n",
                     at.x + box / 2, at.y + 2 * SWATCH - 2,
                     heat->band_width > 1 || heat->unit > 1 ? "&#8804;" : "",
                     min_int64((band + 1) * heat->band_width, heat->longest));
    }
}

bool write_distances_svg(Context *context, const Puzzle *puzzle, const CellTable *distances,
                         Buffer *text) {
    const Heat heat = measure_heat(context, puzzle, distances);
    char caption[80];
    (void)snprintf(caption, sizeof caption, "Lengths with %" PRId64 " break%s", puzzle->rules.k,
                   puzzle->rules.k == 1 ? "" : "s");
    /* Rims around small cells would hide the heat, in which the costs show anyway. */
    Puzzle shown = *puzzle;
    if (canvas_cell_pixels(&puzzle->grid) < NUMBERED_CELL) shown.grid.costs = NULL;
    Canvas canvas = draw_ground(context, &shown, text, caption, (LegendRoom){1, SCALE_HEIGHT});
    draw_bands(&canvas, &heat);
    draw_thin_walls(&canvas, true);
    if (canvas.cell >= NUMBERED_CELL) draw_lengths(&canvas, &heat);
    draw_amounts(&canvas);
    draw_start(&canvas);
    draw_scale(&canvas, &heat);
    canvas_add_swatch(&canvas, PAPER, "unreached");
    return canvas_close(&canvas);
}
