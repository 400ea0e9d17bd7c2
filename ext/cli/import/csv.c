#include "cli/import/csv.h"

#include "cli/import/text.h"

/* The size of the line end at the front of a text, or 0. */
static size_t line_end_size(const Csv *csv, Span text) {
    if (text.at == text.end || (*text.at != '\n' && *text.at != '\r')) return 0;
    if (span_starts_with(text, "\r\n")) return 2;
    return *text.at == '\n' || csv->cr_ends_lines || span_size(text) == 1;
}

static bool at_field_end(const Csv *csv, Span text) {
    return text.at == text.end || *text.at == csv->separator || line_end_size(csv, text);
}

static void skip_spaces(const Csv *csv, Span *text) {
    while (csv->separator != ' ' && span_take(text, " ")) {
    }
}

/* It looks a stretch at a time, so that a byte which never comes costs little. */
static void take_plain_field(Context *context, Csv *csv) {
    enum { STRETCH = 512 };
    const uint8_t *const first = csv->rest.at;
    const uint8_t stops[] = {csv->separator, '\n', '\r'};
    while (!at_field_end(csv, csv->rest)) {
        const uint8_t *const next = csv->rest.at + 1;
        csv->rest.at += min_size(span_size(csv->rest), STRETCH);
        for (size_t i = 0; i < COUNT(stops); i++) {
            const uint8_t *const stop = memchr(next, stops[i], (size_t)(csv->rest.at - next));
            if (stop) csv->rest.at = stop;
        }
    }

    if (csv->rest.at > first)
        buffer_append(context, &csv->text, first, (size_t)(csv->rest.at - first));
}

/* `text` begins after the opening quote. Within the field, a quote is written twice. */
static CsvOutcome take_quoted_field(Context *context, Csv *csv, Span text) {
    for (bool doubled = true; doubled;) {
        const uint8_t *quote = memchr(text.at, '"', span_size(text));
        csv->met_end |= !quote;
        if (!quote) return CSV_UNCLOSED_QUOTE;
        const uint8_t *first = text.at;
        text.at = quote + 1;
        doubled = span_take(&text, "\"");
        buffer_append(context, &csv->text, first, (size_t)(quote - first) + doubled);
    }
    skip_spaces(csv, &text);
    if (!at_field_end(csv, text)) return CSV_TEXT_AFTER_QUOTE;
    csv->line += count_line_ends((Span){csv->rest.at, text.at});
    csv->rest = text;
    return CSV_RECORD;
}

/* Spaces may stand around a quoted field. One that only begins like that is plain. */
static CsvOutcome take_field(Context *context, Csv *csv) {
    const size_t size_before = csv->text.size;
    Span text = csv->rest;
    skip_spaces(csv, &text);
    const bool spaced = text.at > csv->rest.at;
    if (span_take(&text, "\"")) {
        const CsvOutcome outcome = take_quoted_field(context, csv, text);
        if (outcome == CSV_RECORD || !spaced) return outcome;
        csv->text.size = size_before;
    }
    take_plain_field(context, csv);
    return CSV_RECORD;
}

CsvOutcome csv_take_record(Context *context, Csv *csv) {
    assert(span_size(csv->rest));
    csv->text.size = csv->ends.size = 0;
    csv->met_end = false;
    if (!buffer_room(context, &csv->text, 1)) return CSV_FAILED;
    for (bool more = true; more; csv->rest.at += more) {
        const CsvOutcome outcome = take_field(context, csv);
        if (!buffer_append(context, &csv->ends, &csv->text.size, sizeof(size_t))) return CSV_FAILED;
        if (outcome != CSV_RECORD) return outcome;
        more = span_size(csv->rest) && *csv->rest.at == csv->separator;
    }
    csv->rest.at += line_end_size(csv, csv->rest);
    csv->met_end |= !span_size(csv->rest);
    csv->line++;
    return CSV_RECORD;
}

void csv_close(Context *context, Csv *csv) {
    context_release(context, csv->text.bytes);
    context_release(context, csv->ends.bytes);
}

Span csv_field(const Csv *csv, size_t index) {
    if (index >= csv_field_count(csv)) return span_of_string("");
    const size_t *ends = csv->ends.bytes;
    const uint8_t *text = csv->text.bytes;
    return (Span){text + (index ? ends[index - 1] : 0), text + ends[index]};
}
