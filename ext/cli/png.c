#include "cli/png.h"

#ifdef WALLBREAK_PNG
#include "core/core.h"

#include <png.h>

typedef struct {
    Context *context;
    Span rest;
    uint8_t *samples; /* of the whole image, as libpng gives them */
    Buffer netpbm;
} Decoding;

static void fail_decoding(png_structp png, const char *cause) {
    const Decoding *decoding = png_get_error_ptr(png);
    context_fail(decoding->context, "the PNG image is damaged: %s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning) { (void)png, (void)warning; }

static void take_bytes(png_structp png, png_bytep to, size_t size) {
    Decoding *decoding = png_get_io_ptr(png);
    if (span_size(decoding->rest) < size) png_error(png, "it is cut short");
    memcpy(to, decoding->rest.at, size);
    decoding->rest.at += size;
}

typedef struct {
    size_t colours; /* 1 or 3 samples, which alpha may follow */
    bool has_alpha, wide;
    uint32_t most;
    const png_color_16 *clear; /* the one colour that is transparent, or NULL */
} PixelLayout;

/* Returns where the next pixel of the output goes. */
static uint8_t *put_on_white(const PixelLayout *layout, const uint8_t *from, uint8_t *to) {
    uint64_t samples[4] = {0};
    for (size_t i = 0; i < layout->colours + layout->has_alpha; i++)
        samples[i] = layout->wide ? (uint64_t)from[2 * i] << 8 | from[2 * i + 1] : from[i];
    const png_color_16 *clear = layout->clear;
    const bool is_clear =
        clear && (layout->colours == 1 ? samples[0] == clear->gray
                                       : samples[0] == clear->red && samples[1] == clear->green &&
                                             samples[2] == clear->blue);
    const uint64_t most = layout->most;
    const uint64_t alpha = layout->has_alpha ? samples[layout->colours] : is_clear ? 0 : most;
    for (size_t i = 0; i < layout->colours; i++) {
        const uint64_t sample =
            alpha == most ? samples[i] : (samples[i] * alpha + most / 2) / most + most - alpha;
        if (layout->wide) *to++ = (uint8_t)(sample >> 8);
        *to++ = (uint8_t)sample;
    }
    return to;
}

static PixelLayout choose_layout(png_structp png, png_infop info) {
    const bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    const int depth = indexed ? 8 : png_get_bit_depth(png, info);
    png_color_16 *clear = NULL;
    if (indexed) png_set_expand(png);
    if (!indexed) png_get_tRNS(png, info, NULL, NULL, &clear);
    png_set_packing(png);
    png_read_update_info(png, info);
    const size_t channels = png_get_channels(png, info);
    return (PixelLayout){channels < 3 ? 1 : 3, channels % 2 == 0, depth == 16, (1U << depth) - 1,
                         clear};
}

/* libpng leaves it by longjmp on any fault. */
static void decode_png(png_structp png, png_infop info, Decoding *decoding) {
    Context *context = decoding->context;
    png_set_read_fn(png, decoding, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    const size_t rows = png_get_image_height(png, info);
    const size_t cols = png_get_image_width(png, info);
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return;
    const int passes = png_set_interlace_handling(png);
    const PixelLayout layout = choose_layout(png, info);
    const size_t row_bytes = png_get_rowbytes(png, info);
    if (!(decoding->samples = context_allocate(context, rows * row_bytes))) return;
    for (size_t i = 0; i < (size_t)passes * rows; i++)
        png_read_row(png, decoding->samples + i % rows * row_bytes, NULL);
    png_read_end(png, NULL);
    Buffer *netpbm = &decoding->netpbm;
    buffer_print(context, netpbm, "P%d\n%zu %zu\n%u\n", layout.colours == 1 ? 5 : 6, cols, rows,
                 layout.most);
    uint8_t *to = buffer_room(context, netpbm, rows * row_bytes);
    if (!to) return;
    for (size_t i = 0; i < rows * cols; i++)
        to = put_on_white(&layout, decoding->samples + i * (row_bytes / cols), to);
    netpbm->size = (size_t)(to - (uint8_t *)netpbm->bytes);
}

static void decode_or_fail(png_structp png, png_infop info, Decoding *decoding) {
    if (!setjmp(png_jmpbuf(png))) decode_png(png, info, decoding);
}

bool png_to_netpbm(Context *context, Buffer *bytes) {
    Decoding decoding = {context, .rest = span_of(bytes->bytes, bytes->size)};
    if (!span_starts_with(decoding.rest, "\x89PNG")) return true;
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, fail_decoding, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (info) decode_or_fail(png, info, &decoding);
    if (!info) context->status = STATUS_NO_MEMORY;
    png_destroy_read_struct(&png, &info, NULL);
    buffer_swap(bytes, &decoding.netpbm);
    context_release(context, decoding.netpbm.bytes);
    context_release(context, decoding.samples);
    return context_ok(context);
}
#else
bool png_to_netpbm(Context *context, Buffer *bytes) {
    (void)bytes;
    return context_ok(context);
}
#endif
