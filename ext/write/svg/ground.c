#include "write/svg/ground.h"

#include <stdio.h>

/* From the cheapest cells, which stay paper, to the dearest. They are green, and walls are
 * brown. */
static const char *const COST_SHADES[] = {PAPER,     "#e2f0d9", "#c0dfb4",
                                          "#98c994", "#6bab7c", "#458a6b"};

enum {
    SHADES = COUNT(COST_SHADES),
    AMOUNT_CELL = 24 /* pixels that a cell needs to show a number */
};

/* Each shade holds the costs over the one before, up to its own `most`. */
typedef struct {
    uint32_t most[SHADES];
    size_t count;
    bool exact; /* each holds one cost */
} Shading;

/* A few costs get a shade each. More are cut into even ranges over the least one. */
static Shading choose_shading(Context *context, const Grid *grid) {
    Shading shading = {.exact = true};
    if (!grid->costs) return shading;
    uint8_t used[(MOST_COST + 1) / 8] = {0};
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 2); i++)
        set_bit(used, grid_cost_at(grid, i));
    for (uint32_t cost = grid->least_cost; cost <= grid->most_cost && shading.exact; cost++) {
        if (!bit_is_set(used, cost)) continue;
        shading.exact = shading.count < SHADES;
        if (shading.exact) shading.most[shading.count++] = cost;
    }
    for (uint32_t i = 0; !shading.exact && i < SHADES; i++)
        shading.most[i] =
            grid->least_cost + (uint32_t)(grid->most_cost - grid->least_cost) * i / (SHADES - 1);
    return shading;
}

/* The cheapest shade is not drawn, so its plane holds the strong walls. */
static void sort_cells(Context *context, const Grid *grid, const Shading *shading,
                       uint8_t *planes) {
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            if (!context_tick(context, 8)) return;
            size_t shade = 0;
            while (shade + 1 < shading->count && grid_cost(grid, cell) > shading->most[shade])
                shade++;
            if (grid_wall(grid, cell) ? grid_strength(grid, cell) > 1 : shade > 0)
                set_bit(planes + (grid_wall(grid, cell) ? 0 : shade) * grid_plane_bytes(grid),
                        grid_bit(grid, cell));
        }
    }
}

static void draw_costs(Canvas *canvas, const Shading *shading, const uint8_t *planes) {
    for (size_t i = 0; i < shading->count; i++) {
        char name[32];
        const bool one = shading->exact || !i || shading->most[i] == shading->most[i - 1] + 1;
        (void)snprintf(name, sizeof name, "cost %s%u", one ? "" : "&#8804;", shading->most[i]);
        if (i)
            canvas_draw_plane(canvas, planes + i * grid_plane_bytes(&canvas->puzzle->grid),
                              COST_SHADES[i], "");
        canvas_add_swatch(canvas, COST_SHADES[i], name);
    }
}

Canvas draw_ground(Context *context, const Puzzle *puzzle, Buffer *text, const char *caption,
                   LegendRoom room) {
    const Grid *grid = &puzzle->grid;
    const Shading shading = choose_shading(context, grid);
    room.entries +=
        1 + (grid->hard || grid->hard_sides) + (grid->strengths != NULL) + (int32_t)shading.count;
    Canvas canvas = canvas_open(context, puzzle, text, caption, room);
    if (grid->sides) return canvas;
    uint8_t *planes = NULL;
    if (grid->costs || grid->strengths) {
        planes =
            context_allocate_zeros(context, max_size(shading.count, 1) * grid_plane_bytes(grid));
        if (!planes) return canvas;
        sort_cells(context, grid, &shading, planes);
    }
    canvas_draw_walls(&canvas, WALL_BRICK, grid->walls);
    if (grid->strengths) canvas_draw_walls(&canvas, WALL_STONE, planes);
    if (grid->hard) canvas_draw_walls(&canvas, WALL_STEEL, grid->hard);
    draw_costs(&canvas, &shading, planes);
    context_release(context, planes);
    return canvas;
}

/* A number of more than three digits is made smaller, to stay within its cell. */
static void draw_amount(const Canvas *canvas, Point at, uint32_t amount, const char *style) {
    CANVAS_PRINT(canvas, "<text x=\"%d\" y=\"%d\"%s%s>%u</text>\n", at.x, at.y, style,
                 amount > 999 ? " font-size=\"7\"" : "", amount);
}

void draw_amounts(const Canvas *canvas) {
    const Grid *grid = &canvas->puzzle->grid;
    if (canvas->cell < AMOUNT_CELL || (!grid->costs && !grid->strengths)) return;
    const int32_t reach = canvas->cell / 2 - 2;
    const int32_t font = max_int(canvas->cell * 3 / 10, 9);
    CANVAS_PRINT(canvas,
                 "<g font-size=\"%d\" fill=\"" INK "\" stroke=\"" PAPER
                 "\" stroke-width=\"2.5\" stroke-linejoin=\"round\" paint-order=\"stroke\">\n",
                 font);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        const Point at = canvas_centre(canvas, cell);
        if (grid_strength(grid, cell) > 1)
            draw_amount(canvas, (Point){at.x - reach, at.y - reach + font * 3 / 4},
                        grid_strength(grid, cell), " text-anchor=\"start\"");
        if (grid_cost(grid, cell) > 1)
            draw_amount(canvas, (Point){at.x + reach, at.y + reach}, grid_cost(grid, cell),
                        " text-anchor=\"end\" font-weight=\"normal\"");
    }
    CANVAS_PRINT(canvas, "</g>\n");
}
