/* After the magic come the width, the height and, but in a bitmap, the value of white. A '#' starts
 * a comment. */
#include "read/netpbm.h"

#include "puzzle/puzzle.h"

#include <inttypes.h>

enum { MOST_GREY = 65535 };

bool netpbm_has_magic(Span text) {
    return span_size(text) > 2 && text.at[0] == 'P' && is_one_of(text.at[1], "123456") &&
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

/* One blank ends the header. A pixel may look like a blank too, so only the size can tell whether
 * CR LF stood for that one, or a line end was added to the file. */
static bool find_raw_pixels(Image *image) {
    Span *rest = &image->rest;
    const size_t size = image_row_bytes(image) * (size_t)image->rows;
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

bool image_open(const Source *source, Image *image) {
    *image = (Image){source, .rest = source->text};
    if (!read_image_header(image) || (image->raw && !find_raw_pixels(image))) return false;
    return image->raw || (size_t)(image->rows * image->cols) <= span_size(image->rest) ||
           refuse_short_image(image);
}

/* `index` counts the samples of the row. */
static int64_t take_sample(Image *image, size_t index) {
    const uint8_t *const bytes = image->rest.at;
    if (!image->raw) return take_image_number(image, image->bitmap);
    return image->bitmap              ? bytes[index / 8] >> (7 - index % 8) & 1
           : image->most <= UINT8_MAX ? bytes[index]
                                      : bytes[2 * index] << 8 | bytes[2 * index + 1];
}

/* The grey has the weights of ITU-R BT.601. */
int64_t image_take_pixel(Image *image, size_t row, size_t col) {
    int64_t *const samples = image->samples;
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
        samples[i] = sample;
    }
    if (image->channels == 1) return samples[0];
    return (299 * samples[0] + 587 * samples[1] + 114 * samples[2] + 500) / 1000;
}

bool image_finish(Image *image) {
    skip_space_and_comments(image);
    return image->rest.at == image->rest.end ||
           source_fail(image->source, image->rest.at,
                       "more follows the image's last pixel; correct its size, or give one image "
                       "at a time");
}
