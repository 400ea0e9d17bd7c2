#include "core/advice.h"

#include "core/sniff.h"
#include "read/netpbm.h"
#include "text/short_text.h"

/* Puts an error back after more work, unless that work ran out of memory or was interrupted. */
static void restore_error(Context *context, const Context *error, const char *more,
                          const Remedy *remedy) {
    if (!context_forgive(context)) return;
    *context = *error;
    const size_t used = strlen(context->message);
    if (used + strlen(more) >= sizeof context->message) return;
    memcpy(context->message + used, more, strlen(more) + 1);
    if (remedy && context->remedy_count < MAX_REMEDIES)
        context->remedies[context->remedy_count++] = *remedy;
}

bool advise_reading(Context *context, Span input) {
    if (context->status != STATUS_BAD_INPUT) return false;
    const Context error = *context;
    context_forgive(context);
    Remedy options;
    Puzzle puzzle;
    const bool found = sniff_reading(context, input, &options, &puzzle);
    puzzle_release(context, &puzzle);
    options.before = "; to read it as the sniffer does, use ";
    restore_error(context, &error, "", found ? &options : NULL);
    return found;
}

/* Runs such as #.# between blanks are parts of a drawing, and no fields. */
static bool looks_like_fields(const Census *census) {
    for (size_t i = 0; i < census->count; i++) {
        if (census->values[i].is_word && strpbrk(census->values[i].text, "#.*@+|\xE2"))
            return false;
    }
    return census->cells.grid.cols > 1;
}

/* Commas or quotes in every row are no cells. */
static bool looks_like_characters(const Census *census) {
    for (const Count *value = census->values; value < census->values + census->count; value++) {
        if (is_one_of(value->code, ",;\t\"") && value->count >= (size_t)census->cells.grid.rows)
            return false;
    }
    return true;
}

bool take_likeliest_census(Context *context, Span input, const ReadOptions *given, Census *census) {
    ReadOptions cut = {given->format, .skip = given->skip, .rows = given->rows, .cols = given->cols,
                       .pad = given->pad};
    if (cut.format || netpbm_has_magic(input)) return read_census(context, input, cut, census);
    cut.format = DECLARED_FIELDS;
    if (read_census(context, input, cut, census) && looks_like_fields(census)) return true;
    census_release(context, census);
    if (!option_for_formats(given) && read_census(context, input, cut_by_detection(), census))
        return true;
    census_release(context, census);
    cut.format = DECLARED_CHARS;
    return read_census(context, input, cut, census) && looks_like_characters(census);
}

static void list_values(const Census *census, ShortText *text) {
    enum { SHOWN = 6 };
    short_text_add(text, "; its values, with their counts, are ");
    for (size_t i = 0; i < min_size(census->count, SHOWN); i++) {
        const Count *value = &census->values[i];
        short_text_add(text, "%s'%s' (%lu)", i ? ", " : "",
                       value->code == '\t' ? "\\t" : excerpt_of(span_of_string(value->text)).text,
                       (unsigned long)value->count);
    }
    if (census->count > SHOWN) short_text_add(text, " and more");
}

/* Under a list of walls, an H would be open, and only S and E would mark the ends. */
static Remedy ask_for_lists(const Census *census, const ReadOptions *given) {
    const bool is_text = census->style != LEGEND_IMAGE;
    Remedy remedy = {
        is_text ? "; say what they are with "
                : "; to read it by the pixel, say what they are with ",
        ACTION_SET_OPTIONS,
        .after = census->starts_like_header ? ", if the first line is a row and no header" : NULL};
    if (census_format(census) && !given->format)
        remedy_set(&remedy, "format", "%s", census_format(census));
    if (given->lists[CELL_OPEN].at || given->amounts[AMOUNT_COST].source ||
        given->amounts[AMOUNT_STRENGTH].source)
        return remedy;
    bool hard = false;
    bool ends = false;
    for (size_t i = 0; i < census->count && is_text; i++) {
        const Count *value = &census->values[i];
        hard |= value->code == 'H';
        ends |= value->count == 1 ? !is_one_of(value->code, "SEH") : value->code == 'S';
    }
    remedy_ask(&remedy, "walls");
    if (hard) remedy_ask(&remedy, "hard");
    if (ends) remedy_ask(&remedy, "start");
    if (ends) remedy_ask(&remedy, "goal");
    return remedy;
}

void advise_values(Context *context, Span input, const ReadOptions *given) {
    if (context->status != STATUS_BAD_INPUT || context->remedy_count ||
        given->format > DECLARED_FIELDS || given->bits.option)
        return;
    const Context error = *context;
    context_forgive(context);
    Census census;
    ShortText values = {""};
    Remedy remedy = {.before = NULL};
    if (take_likeliest_census(context, input, given, &census) &&
        (census.style == LEGEND_IMAGE || !find_line_art(context, input).found)) {
        list_values(&census, &values);
        remedy = ask_for_lists(&census, given);
    }
    census_release(context, &census);
    restore_error(context, &error, values.text, remedy.settings[0].name ? &remedy : NULL);
}
