#include "cli/reading.h"

#include "cli/host.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/wording.h"

typedef struct {
    Value values[2 * MAX_FLAGS];
    size_t count;
} Pairs;

static void add_pair(Pairs *pairs, const char *name, Value value) {
    pairs->values[pairs->count++] = text_value(name);
    pairs->values[pairs->count++] = value;
}

bool pack_puzzle(Context *context, Value input, const ReadingFlags *reading, bool has_ends,
                 Result *packed) {
    Map map;
    Remedy taken;
    if (reading->sniffs ? map_sniff(context, input, &reading->options, has_ends, &map, &taken)
                        : map_read(context, input, &reading->options, &map))
        ask(context, &map, &(Question){.ask = ASK_PUZZLE}, packed);
    map_release(context, &map);
    return context_ok(context);
}

/* The file is read here, once, so that a fault in it is told under its own name. A packed puzzle
 * needs no options, and an image no format. */
static Value read_cost_layer(Context *context, const char *path, const char *scale, Result *layer) {
    Buffer file = {0};
    Pairs pairs = {.count = 0};
    ReadingFlags reading = {.any = true};
    if (read_file(context, path, &file)) {
        const Value input = {VALUE_BLOB, .bytes = span_of(file.bytes, file.size)};
        const bool packed = span_starts_with(input.bytes, "\x89");
        if (!packed) add_pair(&pairs, "costs", text_value("values"));
        if (!packed && !span_starts_with(input.bytes, "P"))
            add_pair(&pairs, "format", text_value("fields"));
        if (scale) add_pair(&pairs, "scale", text_value(scale));
        if (options_read(context, pairs.count, pairs.values, &reading.options))
            pack_puzzle(context, input, &reading, false, layer);
    }
    options_release(context, &reading.options);
    context_release(context, file.bytes);
    if (!context_ok(context))
        fail(EXIT_FAILURE, "%s: %s", path,
             error_in_flags(context, (Subject){.is_layer = true}).text);
    return layer->values[0];
}

static const char *option_of_flag(const char *name) {
    return !strcmp(name, "wall-bits")   ? "wall_bits"
           : !strcmp(name, "open-bits") ? "open_bits"
                                        : name;
}

void reading_open(ReadingFlags *reading, const Arguments *arguments, const char *ends) {
    static const Flag flags[] = {READING_FLAGS};
    const char *const layer = flag_value(arguments, "cost-layer");
    if (layer && flag_value(arguments, "costs"))
        fail(EXIT_USAGE, "give --costs or --cost-layer, not both");
    *reading = (ReadingFlags){.any = false};
    Context context;
    context_begin_with_malloc(&context);
    Pairs pairs = {.count = 0};
    if (layer)
        add_pair(&pairs, "costs",
                 read_cost_layer(&context, layer, flag_value(arguments, "scale"), &reading->layer));
    for (size_t i = 0; i < COUNT(flags); i++) {
        const char *const name = flags[i].name;
        const bool of_layer = layer && (!strcmp(name, "cost-layer") || !strcmp(name, "scale"));
        if (flag_value(arguments, name) && !of_layer)
            add_pair(&pairs, option_of_flag(name), text_value(flag_value(arguments, name)));
    }
    if (ends) add_pair(&pairs, "ends", text_value(ends));
    reading->any = pairs.count;
    if (options_read(&context, pairs.count, pairs.values, &reading->options)) return;
    reading_close(reading);
    const bool names_option =
        option_of(span_of(context.message, strcspn(context.message, " :"))) < OPTIONS;
    for (char *at = context.message; (at = strstr(at, "_bits"));) *at = '-';
    fail(EXIT_USAGE, "%s%s", names_option ? "--" : "", error_in_flags(&context, (Subject){0}).text);
}

void reading_close(ReadingFlags *reading) {
    Context context;
    context_begin_with_malloc(&context);
    options_release(&context, &reading->options);
    result_release(&context, &reading->layer);
}
