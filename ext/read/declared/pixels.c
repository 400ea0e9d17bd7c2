/* An image with a cell for each pixel. */
#include "read/declared/declared.h"

#include "read/declared/greys.h"
#include "read/netpbm.h"

/* Goes over the whole image, so that the advice fits all its greys. */
static void advise_on_greys(Image image, const Legend *legend) {
    Context *context = image.source->context;
    Greys greys = {.white = (uint32_t)image.most};
    image.rest.at = image.pixels;
    for (size_t row = 0; row < (size_t)image.rows; row++) {
        for (size_t col = 0; col < (size_t)image.cols; col++) {
            const int64_t grey = image_take_pixel(&image, row, col);
            if (grey == MISSING) return;
            const Values value = values_of_code((uint32_t)grey);
            const Meaning said = lists_find(context, &legend->lists, &value);
            const bool listed = said.kind != CELL_KINDS || said.amounts[AMOUNT_COST];
            greys.some_listed |= listed;
            greys.coloured |= image.hue != HUE_NONE && !listed;
            if (!listed) greys_add(&greys, (uint32_t)grey);
        }
        image_end_row(&image);
    }
    greys_advise(context, &greys);
}

static bool add_pixel(const Image *image, Legend *legend, Builder *builder, uint32_t value) {
    const int byte = value > UINT8_MAX ? MISSING : (int)value + (image->bitmap ? '0' : 0);
    if (byte != MISSING && builder_add_if_known(builder, (uint8_t)byte)) return true;
    if (legend_lacks_walls(legend) &&
        (byte == MISSING || !legend->of_byte[byte].amounts[AMOUNT_COST]) &&
        legend_meaning(image->source->context, legend, value).kind == CELL_KINDS)
        advise_on_greys(*image, legend);
    return legend_add_code(legend, builder, value, NULL, byte);
}

static bool add_image_row(Image *image, Legend *legend, Builder *builder) {
    const uint8_t *const row = image->rest.at;
    const bool byte_each = image->raw && !image->bitmap && image_row_bytes(image) == builder->width;
    for (;;) {
        if (byte_each)
            builder_add_known(builder, &(Span){row + builder->col, row + builder->width});
        if (image->bitmap && !image->raw) builder_add_known(builder, &image->rest);
        if (builder->col == builder->width) break;
        const int64_t value = image_take_pixel(image, builder->row, builder->col);
        if (value == MISSING || !add_pixel(image, legend, builder, (uint32_t)value)) return false;
    }
    image_end_row(image);
    return true;
}

bool pixels_read(const Source *source, Legend *legend, Puzzle *puzzle) {
    Image image;
    if (!image_open(source, &image)) return false;
    const size_t cells = (size_t)(image.rows * image.cols);
    legend->black = image.bitmap;
    legend->white = image.bitmap ? 0 : (uint32_t)image.most;
    Builder builder;
    if (!builder_open(&builder, source, (size_t)image.rows, (size_t)image.cols, cells, puzzle))
        return false;
    while (builder.row < (size_t)image.rows) {
        if (!add_image_row(&image, legend, &builder)) return false;
        builder_end_row(&builder, NULL);
    }
    return image_finish(&image);
}
