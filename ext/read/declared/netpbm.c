/* Netpbm images: bitmaps (P1, P4), grey maps (P2, P5) and colour maps (P3, P6), in text or raw.
 * After the magic come the width, the height and, but in a bitmap, the value of white. A '#' starts
 * a comment. */
#include "read/declared/declared.h"

#include "read/declared/greys.h"

#include <inttypes.h>

enum { MOST_GREY = 65535 };

typedef struct {
    const Source *source;
    Span rest;
    const uint8_t *pixels; /* where they start */
    bool raw, bitmap;
    size_t channels;
    int64_t rows, cols, most;
    bool coloured; /* the channels of the last pixel differ by 3/8 of the most, or more */
} Image;

bool netpbm_has_magic(Span text) {
    return span_size(text) > 2 && text.at[0] == 'P' && is_one_of(text.at[1], "1234567") &&
           (is_white_space(text.at[2]) || text.at[2] == '#');
}

static void skip_space_and_comments(Image *image) {
    Span *rest = &image->rest;
    while (rest->at < rest->end && context_tick(image->source->context, 2)) {
        if (*rest->at == '#') {
            take_line(image->source->context, rest);
        } else if (is_white_space(*rest->at)) {
            rest->at++;
        } else {
            break;
        }
    }
}

static bool refuse_short_image(const Image *image) {
    return context_fail(image->source->context,
                        "the image is cut short; its header says %" PRId64 " wide and %" PRId64
                        " high",
                        image->cols, image->rows);
}

/* In a plain bitmap, digits may touch. MISSING if no digit is next. */
static int64_t take_image_number(Image *image, bool one_digit) {
    skip_space_and_comments(image);
    Span *rest = &image->rest;
    Span digits = {rest->at, one_digit && rest->at < rest->end ? rest->at + 1 : rest->end};
    const int64_t number = take_whole_number(&digits);
    if (digits.at == rest->at) return MISSING;
    rest->at = digits.at;
    return number == MISSING ? INT32_MAX : min_int64(number, INT32_MAX);
}

static bool read_image_header(Image *image) {
    const Source *source = image->source;
    const uint8_t kind = image->rest.at[1];
    if (kind == '7') {
        context_advise(source->context,
                       &(Remedy){"; ", ACTION_CONVERT, .settings = {{.name = "pamtopnm"}}});
        return context_fail(source->context, "this is a PAM image");
    }
    image->channels = kind == '3' || kind == '6' ? 3 : 1;
    image->raw = kind >= '4';
    image->bitmap = kind == '1' || kind == '4';
    image->rest.at += 2;
    image->cols = take_image_number(image, false);
    image->rows = take_image_number(image, false);
    image->most = image->bitmap ? 1 : take_image_number(image, false);
    if (image->cols < 1 || image->rows < 1 || image->most < 1 || image->most > MOST_GREY) {
        return source_fail(source, image->rest.at, "an image's header needs its width and height%s",
                           image->bitmap ? "" : ", and the value of white, from 1 to 65535");
    }
    return puzzle_check_size(source->context, image->rows, image->cols);
}

static size_t row_bytes(const Image *image) {
    return image->bitmap
               ? ((size_t)image->cols + 7) / 8
               : (size_t)image->cols * image->channels * (image->most > UINT8_MAX ? 2 : 1);
}

/* One blank ends the header. A pixel may look like a blank too, so only the size can tell whether
 * CR LF stood for that one, or a line end was added to the file. */
static bool find_raw_pixels(Image *image) {
    Span *rest = &image->rest;
    const size_t size = row_bytes(image) * (size_t)image->rows;
    if (span_starts_with(*rest, "#"))
        rest->at = find_either(image->source->context, *rest, '\n', '\r');
    if (span_size(*rest) <= size) return refuse_short_image(image);
    if (!is_white_space(*rest->at))
        return source_fail(image->source, rest->at, "a blank must end the image's header");
    const bool one_more = span_size(*rest) == size + 2;
    rest->at += one_more && span_starts_with(*rest, "\r\n") ? 2 : 1;
    if (span_size(*rest) == size || (one_more && rest->end[-1] == '\n')) return true;
    return context_fail(
        image->source->context,
        "%lu bytes follow the image's pixels; give one image at a time, and copy it as binary",
        (unsigned long)(span_size(*rest) - size));
}

/* `index` counts the samples of the row, at whose start a raw image's `rest` stays. */
static int64_t take_sample(Image *image, size_t index) {
    const uint8_t *const bytes = image->rest.at;
    if (!image->raw) return take_image_number(image, image->bitmap);
    return image->bitmap              ? bytes[index / 8] >> (7 - index % 8) & 1
           : image->most <= UINT8_MAX ? bytes[index]
                                      : bytes[2 * index] << 8 | bytes[2 * index + 1];
}

/* A pixel's grey, by the weights of ITU-R BT.601. MISSING on failure. */
static int64_t take_pixel(Image *image, size_t row, size_t col) {
    static const int64_t weights[3] = {299, 587, 114};
    int64_t sum = 500;
    int64_t least = MOST_GREY;
    int64_t greatest = 0;
    for (size_t i = 0; i < image->channels; i++) {
        const int64_t sample = take_sample(image, col * image->channels + i);
        if (sample == MISSING && image->rest.at == image->rest.end) refuse_short_image(image);
        if (sample == MISSING)
            source_fail(image->source, image->rest.at, "a pixel must be a whole number");
        if (sample > image->most) {
            context_fail(image->source->context,
                         "row %lu, column %lu: the value %" PRId64
                         " is over the image's most, %" PRId64,
                         (unsigned long)row + 1, (unsigned long)col + 1, sample, image->most);
        }
        if (!context_tick(image->source->context, 4)) return MISSING;
        if (image->channels == 1) return sample;
        sum += weights[i] * sample;
        least = min_int64(least, sample);
        greatest = max_int64(greatest, sample);
    }
    image->coloured = 8 * (greatest - least) >= 3 * image->most;
    return sum / 1000;
}

/* Goes over the whole image, so that the advice fits all its greys. */
static void advise_on_greys(Image image, const Legend *legend) {
    Context *context = image.source->context;
    Greys greys = {.white = (uint32_t)image.most};
    image.rest.at = image.pixels;
    for (size_t row = 0; row < (size_t)image.rows; row++) {
        for (size_t col = 0; col < (size_t)image.cols; col++) {
            const int64_t grey = take_pixel(&image, row, col);
            if (grey == MISSING) return;
            const Values value = values_of_code((uint32_t)grey);
            const Meaning said = lists_find(context, &legend->lists, &value);
            const bool listed = said.kind != CELL_KINDS || said.amounts[AMOUNT_COST];
            greys.some_listed |= listed;
            greys.coloured |= image.coloured && !listed;
            if (!listed) greys_add(&greys, (uint32_t)grey);
        }
        if (image.raw) image.rest.at += row_bytes(&image);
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
    const bool byte_each = image->raw && !image->bitmap && row_bytes(image) == builder->width;
    for (;;) {
        if (byte_each)
            builder_add_known(builder, &(Span){row + builder->col, row + builder->width});
        if (image->bitmap && !image->raw) builder_add_known(builder, &image->rest);
        if (builder->col == builder->width) break;
        const int64_t value = take_pixel(image, builder->row, builder->col);
        if (value == MISSING || !add_pixel(image, legend, builder, (uint32_t)value)) return false;
    }
    if (image->raw) image->rest.at += row_bytes(image);
    return true;
}

bool netpbm_read(const Source *source, Legend *legend, Puzzle *puzzle) {
    Image image = {source, .rest = source->text};
    if (!read_image_header(&image) || (image.raw && !find_raw_pixels(&image))) return false;
    image.pixels = image.rest.at;
    const size_t cells = (size_t)(image.rows * image.cols);
    if (!image.raw && cells > span_size(image.rest)) return refuse_short_image(&image);
    legend->black = image.bitmap;
    legend->white = image.bitmap ? 0 : (uint32_t)image.most;
    Builder builder;
    if (!builder_open(&builder, source, (size_t)image.rows, (size_t)image.cols, cells, puzzle))
        return false;
    while (builder.row < (size_t)image.rows) {
        if (!add_image_row(&image, legend, &builder)) return false;
        builder_end_row(&builder, NULL);
    }
    skip_space_and_comments(&image);
    return image.rest.at == image.rest.end ||
           source_fail(source, image.rest.at,
                       "more follows the image's last pixel; correct its size, or give one image "
                       "at a time");
}
