/* Cuts CSV into records and fields. It knows nothing of headers or puzzles. */
#ifndef WALLBREAK_CLI_CSV_H
#define WALLBREAK_CLI_CSV_H

#include "base/buffer.h"
#include "base/span.h"

typedef struct {
    Span rest;
    size_t line; /* on which `rest` begins */
    uint8_t separator;
    bool cr_ends_lines; /* else a CR on its own is a part of its field */
    bool met_end;       /* more text after `rest` could have changed the last outcome */
    /* The last record: its fields without their quotes, and where in those each ends. */
    Buffer text, ends;
} Csv;

/* With CSV_FAILED, the context has the cause. */
typedef enum { CSV_RECORD, CSV_UNCLOSED_QUOTE, CSV_TEXT_AFTER_QUOTE, CSV_FAILED } CsvOutcome;

/* Reads from `rest`, which must not be empty. */
CsvOutcome csv_take_record(Context *context, Csv *csv);

void csv_close(Context *context, Csv *csv);

static inline size_t csv_field_count(const Csv *csv) { return csv->ends.size / sizeof(size_t); }

/* Empty beyond the last. */
Span csv_field(const Csv *csv, size_t index);

#endif
