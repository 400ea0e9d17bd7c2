#include "core/advice.h"

#include "core/sniff.h"
#include "core/tally.h"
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

static void list_values(const Tally *tally, ShortText *text) {
    enum { SHOWN = 6 };
    short_text_add(text, "; its values, with their counts, are ");
    for (size_t i = 0; i < min_size(tally->count, SHOWN); i++) {
        const Count *value = &tally->values[i];
        short_text_add(text, "%s'%s' (%lu)", i ? ", " : "",
                       value->code == '\t' ? "\\t" : excerpt_of(span_of_string(value->text)).text,
                       (unsigned long)value->count);
    }
    if (tally->count > SHOWN) short_text_add(text, " and more");
}

/* Under a list of walls, an H would be open, and only S and E would mark the ends. */
static Remedy ask_for_lists(const Tally *tally, const ReadOptions *given) {
    const bool is_text = tally->census.style != LEGEND_IMAGE;
    Remedy remedy = {is_text ? "; say what they are with "
                             : "; to read it by the pixel, say what they are with ",
                     ACTION_SET_OPTIONS,
                     .after = tally->census.starts_like_header
                                  ? ", if the first line is a row and no header"
                                  : NULL};
    if (tally->format && !given->format) remedy_set(&remedy, "format", "%s", tally->format);
    if (given->lists[CELL_OPEN].at || given->amounts[AMOUNT_COST].source ||
        given->amounts[AMOUNT_STRENGTH].source)
        return remedy;
    bool hard = false;
    bool ends = false;
    for (size_t i = 0; i < tally->count && is_text; i++) {
        const Count *value = &tally->values[i];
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
    Tally tally;
    ShortText values = {""};
    Remedy remedy = {.before = NULL};
    if (tally_take_likeliest(context, input, given, &tally) &&
        (tally.census.style == LEGEND_IMAGE || !find_line_art(context, input).found)) {
        list_values(&tally, &values);
        remedy = ask_for_lists(&tally, given);
    }
    tally_release(context, &tally);
    restore_error(context, &error, values.text, remedy.settings[0].name ? &remedy : NULL);
}
