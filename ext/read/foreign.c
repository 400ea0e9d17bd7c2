#include "read/foreign.h"

/* ImageMagick. Plain converters turn a transparent ground black, and ignore a camera's rotation. */
#define ON_WHITE "convert - -auto-orient -background white -flatten"
#define TO_NETPBM ON_WHITE " ppm:-"

static const struct {
    const char *magic, *name;
    const char *filter; /* a command that turns it into something readable, or NULL */
} FOREIGN_FILES[] = {
    {"\x89PNG", "a PNG image", TO_NETPBM},
    {"\xFF\xD8\xFF", "a JPEG image", TO_NETPBM},
    {"GIF8", "a GIF image", TO_NETPBM},
    {"BM", "a BMP image", ON_WHITE " -depth 8 ppm:-"}, /* or 16 colours would get 16 levels */
    {"II*", "a TIFF image", TO_NETPBM},
    {"MM", "a TIFF image", TO_NETPBM},
    {"RIFF", "a WebP image", TO_NETPBM},
    {"P7\nWIDTH", "a PAM image", TO_NETPBM},
    {"\x1F\x8B", "a gzip file", "gzip -dc"},
    {"\x93NUMPY", "a NumPy file; load it with NumPy, and save the array as CSV", NULL},
    {"PK\3\4", "a zip file, or a workbook; unpack it, or save the sheet as CSV", NULL},
};

/* A level may start with the same letters, but it has no control code. */
static bool starts_as_binary(Span text) {
    enum { HEADER_BYTES = 32 };
    bool found = span_size(text) && (*text.at >= 0x80 || *text.at == 'P');
    for (size_t i = 0; i < min_size(span_size(text), HEADER_BYTES); i++)
        found |= text.at[i] < '\t' || text.at[i] == 0x1F;
    return found;
}

static bool is_scenario(const Source *source) {
    enum { LONGEST_LINES = 500 };
    Span rest = span_of(source->text.at, min_size(span_size(source->text), LONGEST_LINES));
    if (!span_take(&rest, "version ") || source_take_number(&rest) == MISSING) return false;
    take_line(source->context, &rest);
    Span line = take_line(source->context, &rest);
    if (source_take_number(&line) == MISSING) return false;
    while (line.at < line.end && !span_starts_with(line, ".map")) line.at++;
    return line.at < line.end;
}

bool foreign_check(const Source *source) {
    for (size_t i = 0; i < COUNT(FOREIGN_FILES); i++) {
        if (!span_starts_with(source->text, FOREIGN_FILES[i].magic) ||
            !starts_as_binary(source->text))
            continue;
        const Remedy convert = {"; ", ACTION_CONVERT,
                                .settings = {{.name = FOREIGN_FILES[i].filter}}};
        if (FOREIGN_FILES[i].filter) context_advise(source->context, &convert);
        return context_fail(source->context, "this is %s", FOREIGN_FILES[i].name);
    }
    return !is_scenario(source) ||
           context_fail(
               source->context,
               "this is a Moving AI scenario, which lists ends and holds no grid; read the "
               ".map file that it names, with y + 1 as a row and x + 1 as a column");
}
