#include "read/pixels.h"

#include "read/netpbm.h"

static bool add_pixel(const Image *image, Legend *legend, Builder *builder, uint32_t value) {
    const uint8_t byte = (uint8_t)(value + (image->bitmap ? '0' : 0));
    if (value <= UINT8_MAX && byte_set_has(&builder->known, byte))
        return builder_add(builder, builder->of_byte[byte]);
    const Meaning meaning = legend_add(legend, builder, (Span){NULL, NULL}, value);
    if (value <= UINT8_MAX && meaning.kind != CELL_KINDS) builder_learn(builder, byte, meaning);
    return context_ok(image->source->context);
}

static bool add_image_row(Image *image, Legend *legend, Builder *builder, size_t row) {
    const uint8_t *const end = image->rest.at + (image->raw ? image_row_bytes(image) : 0);
    const bool byte_each = image->raw && !image->bitmap && image_row_bytes(image) == builder->width;
    for (;;) {
        if (byte_each) builder_add_known(builder, &(Span){end - builder_room(builder), end});
        if (image->bitmap && !image->raw) builder_add_known(builder, &image->rest);
        if (!builder_room(builder)) break;
        const int64_t value = image_take_pixel(image, row, builder->width - builder_room(builder));
        if (value == MISSING || !add_pixel(image, legend, builder, (uint32_t)value)) return false;
    }
    image_end_row(image);
    return builder_end_row(builder, NULL);
}

bool pixels_read(Legend *legend, Puzzle *puzzle) {
    Image image;
    if (!image_open(legend->source, &image)) return false;
    legend->black = image.bitmap;
    legend->white = image.bitmap ? 0 : (uint32_t)image.most;
    Builder builder;
    if (!builder_open(&builder, legend->source, (size_t)image.rows, (size_t)image.cols, SIZE_MAX,
                      puzzle))
        return false;
    for (size_t row = 0; row < (size_t)image.rows; row++) {
        if (!add_image_row(&image, legend, &builder, row)) return false;
    }
    return image_finish(&image);
}

bool has_margin(Context *context, const Grid *grid) {
    enum { LEAST_SIDE = 9 }; /* a smaller image is a grid that someone has typed */
    bool over = grid->rows >= LEAST_SIDE && grid->cols >= LEAST_SIDE;
    bool under = over;
    for (int32_t row = 0; row < grid->rows && (over || under) && context_tick(context, 4); row++) {
        over &= !grid_wall(grid, (Cell){row, grid->cols - 1});
        under &= !grid_wall(grid, (Cell){row, 0});
    }
    for (int32_t col = 0; col < grid->cols && (over || under) && context_tick(context, 4); col++) {
        over &= !grid_wall(grid, (Cell){0, col});
        under &= !grid_wall(grid, (Cell){grid->rows - 1, col});
    }
    return (over || under) && count_set_cells(context, grid, grid->walls);
}
