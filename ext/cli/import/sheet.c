/* The header is the first line that some separator cuts into columns with both `name` and `grid`.
 * So the separator is not guessed from counts, and a quoted one in a name does no harm. */
#include "cli/import/sheet.h"

#include "cli/import/text.h"

#include <stdio.h>

enum { MOST_LINES_ABOVE_HEADER = 50 };

/* Reads the record at the front of a text, which is on this line. */
static bool read_record_at(Context *context, Csv *csv, Span text, size_t line) {
    csv->rest = text;
    csv->line = line;
    return csv_take_record(context, csv) == CSV_RECORD;
}

static bool try_header(Context *context, Sheet *sheet, Span text, char separator) {
    Csv *csv = &sheet->csv;
    Span first_line = text;
    const Span content = take_line(context, &first_line);
    csv->cr_ends_lines = first_line.at == content.end + 1 && *content.end == '\r';
    csv->separator = (uint8_t)separator;
    if (!read_record_at(context, csv, text, sheet->line) ||
        (!span_size(csv->rest) && !sheet->window->ended))
        return false;
    sheet->columns = (Columns){.fit = {FIT_NONE}};
    for (size_t i = 0; i < csv_field_count(csv); i++)
        columns_offer(&sheet->columns, i, csv_field(csv, i));
    return columns_make_a_puzzle(&sheet->columns);
}

/* Excel's line "sep=;" names the separator. Returns that, or 0 for any other line. */
static char declared_separator(Span line) {
    span_take(&line, "\"");
    const bool declares = (span_take(&line, "sep=") || span_take(&line, "SEP=")) && span_size(line);
    return (char)(declares && *line.at != '"' && *line.at < 0x80 ? *line.at : 0);
}

/* Leaves the header as the present record, and returns what is above it. */
static Span find_header(Context *context, Sheet *sheet, Span text) {
    char separators[] = ",;\t|\0";
    Span rest = text;
    for (sheet->line = 1; span_size(rest) && sheet->line <= MOST_LINES_ABOVE_HEADER;
         sheet->line++) {
        for (const char *separator = separators; *separator; separator++) {
            if (try_header(context, sheet, rest, *separator)) return (Span){text.at, rest.at};
        }
        const char declared = declared_separator(take_line(context, &rest));
        if (declared) separators[sizeof separators - 2] = declared;
    }
    context_fail(
        context,
        span_starts_with(skip_blanks(text), "[")
            ? "this looks like one JSON list; " ONE_PUZZLE_A_LINE
            : "a line at the top must name the columns name and grid, or the first line must be a "
              "JSON object");
    return text;
}

static void note_unnamed_column(Sheet *sheet, size_t index) {
    char name[32];
    (void)snprintf(name, sizeof name, "column %zu", index + 1);
    unused_add(&sheet->unused, span_of_string(name));
}

static void note_header(Sheet *sheet) {
    const Csv *csv = &sheet->csv;
    sheet->named_width = sheet->width = csv_field_count(csv);
    while (is_blank(csv_field(csv, sheet->named_width - 1))) sheet->named_width--;
    for (size_t i = 0; i < sheet->named_width; i++) {
        if (is_blank(csv_field(csv, i))) {
            note_unnamed_column(sheet, i);
        } else if (columns_part(&sheet->columns, i) == PART_COUNT) {
            unused_add(&sheet->unused, csv_field(csv, i));
        }
    }
}

static bool could_be_a_grid(Span text) {
    for (const uint8_t *at = text.at; at < text.end; at++) {
        if (!strchr("01#.SEH/|;,[] ", *at)) return false;
    }
    return !is_blank(text);
}

static bool record_is_blank(const Csv *csv) {
    return !csv->text.size || is_blank(span_of(csv->text.bytes, csv->text.size));
}

/* Sorting a sheet can put its header among the rows, and those above it must not be lost. */
static void check_titles(Context *context, Sheet *sheet, Span above) {
    for (size_t number = 1; span_size(above) && context_ok(context); number++) {
        const Span line = take_line(context, &above);
        if (is_blank(line) || declared_separator(line)) continue;
        const bool read = read_record_at(context, &sheet->csv, line, number);
        sheet->titles += !read || !record_is_blank(&sheet->csv);
        if (read && csv_field_count(&sheet->csv) >= sheet->named_width &&
            could_be_a_grid(sheet_part(sheet, PART_GRID))) {
            context_fail(context,
                         "line %zu looks like a puzzle, but the header is on line %zu; move the "
                         "header to the top",
                         number, sheet->line);
        }
    }
}

/* Markdown and SQL shells draw tables with bars, padded fields and a line of dashes under the
 * header. Such a table may have wrapped a grid, trimmed its blanks or dropped its leading zeros. */
static bool is_drawn_table(Context *context, const Sheet *sheet) {
    const Span name = sheet_part(sheet, PART_NAME);
    if (sheet->csv.separator == '|' && !spans_equal(name, span_trimmed(name))) return true;
    Span rest = sheet->csv.rest;
    const Span line = span_size(rest) ? take_line(context, &rest) : rest;
    if (line.end == rest.end && !sheet->window->ended) return false; /* the line goes on */
    size_t dashes = 0;
    for (const uint8_t *at = line.at; at < line.end; at++) {
        dashes += *at == '-' || *at == '=';
        if (!strchr("-=+: ", *at) && *at != sheet->csv.separator) return false;
    }
    return dashes > 1;
}

bool sheet_open(Context *context, Sheet *sheet, Window *window) {
    *sheet = (Sheet){.window = window};
    const Span above = find_header(context, sheet, window->rest);
    if (!context_ok(context) || !columns_check_ties(context, &sheet->columns, sheet->line))
        return false;
    if (is_drawn_table(context, sheet)) {
        return context_fail(context,
                            "line %zu heads a table that is drawn for the eye, as in Markdown, "
                            "which may have changed its grids; print the puzzles as CSV, as "
                            "sqlite3 -csv -header does",
                            sheet->line);
    }
    note_header(sheet);
    window->rest = sheet->csv.rest;
    const size_t first_line = sheet->csv.line;
    check_titles(context, sheet, above);
    sheet->csv.line = first_line;
    return context_ok(context);
}

void sheet_close(Context *context, Sheet *sheet) { csv_close(context, &sheet->csv); }

Span sheet_part(const Sheet *sheet, Part part) {
    return csv_field(&sheet->csv, sheet->columns.fit[part] ? sheet->columns.index[part] : SIZE_MAX);
}

/* A row may have empty fields at its end, or lack those that the header has there. But a grid that
 * lost its quotes makes extra fields too, and then two of its pieces are equally long. */
static bool row_fits_header(Sheet *sheet) {
    const Csv *csv = &sheet->csv;
    const size_t count = csv_field_count(csv);
    for (size_t i = sheet->named_width; i < count; i++) {
        if (is_blank(csv_field(csv, i))) continue;
        if (count != sheet->width) return false;
        note_unnamed_column(sheet, i);
    }
    const Span grid = sheet_part(sheet, PART_GRID);
    const Span after = csv_field(csv, sheet->columns.index[PART_GRID] + 1);
    const bool split_grid =
        count > sheet->width && span_size(grid) == span_size(after) && could_be_a_grid(after);
    return count >= sheet->named_width && !split_grid;
}

static Span take_digits(Span *text) {
    const uint8_t *const first = text->at;
    while (text->at < text->end && *text->at >= '0' && *text->at <= '9') text->at++;
    return (Span){first, text->at};
}

/* Where the comma is not the separator, it may be the decimal mark: 1,0 becomes 1.0. Either mark
 * may also group thousands, so 2.000 and 2,000 may be meant as 2 or as 2000. */
static bool read_decimal_marks(Context *context, Sheet *sheet) {
    uint8_t *const fields = sheet->csv.text.bytes;
    for (Part part = PART_K; part < PART_COUNT && sheet->csv.separator != ','; part++) {
        Span rest = skip_blanks(sheet_part(sheet, part));
        span_take(&rest, "+");
        const Span whole = take_digits(&rest);
        if (!span_size(whole) || !(span_take(&rest, ".") || span_take(&rest, ","))) continue;
        const size_t decimals = span_size(take_digits(&rest));
        if (!is_blank(rest)) continue;
        if (span_size(whole) <= 3 && *whole.at != '0' && decimals == 3) {
            const char *const mark = *whole.end == '.' ? "point" : "comma";
            return context_fail(context,
                                "line %zu has the number %.*s, which is ambiguous: the %s may mark "
                                "decimals or thousands; write it as a whole number, without a %s",
                                sheet->line, (int)(rest.at - whole.at), whole.at, mark, mark);
        }
        if (decimals) fields[whole.end - fields] = '.';
    }
    return true;
}

/* Such as an empty line or a remark. A short one may be a row of a grid that lost its quotes. */
static bool holds_no_puzzle(const Sheet *sheet) {
    const size_t count = csv_field_count(&sheet->csv);
    return record_is_blank(&sheet->csv) ||
           (is_blank(sheet_part(sheet, PART_NAME)) && is_blank(sheet_part(sheet, PART_GRID)) &&
            (count == sheet->width ||
             (count < sheet->width && !could_be_a_grid(csv_field(&sheet->csv, 0)))));
}

/* A record that runs into the end of the window is read again, from a longer one. */
static CsvOutcome take_whole_record(Context *context, Sheet *sheet) {
    Window *window = sheet->window;
    Csv *csv = &sheet->csv;
    for (sheet->line = csv->line;; csv->line = sheet->line) {
        csv->rest = window->rest;
        const CsvOutcome outcome = csv_take_record(context, csv);
        if (window->ended || !csv->met_end || !window_extend(context, window, sheet->line)) {
            window->rest = csv->rest;
            return context_ok(context) ? outcome : CSV_FAILED;
        }
    }
}

bool sheet_next_row(Context *context, Sheet *sheet) {
    Csv *csv = &sheet->csv;
    while (span_size(sheet->window->rest)) {
        const CsvOutcome outcome = take_whole_record(context, sheet);

        if (outcome != CSV_RECORD) {
            return context_fail(context, "line %zu has a quoted field %s", csv->line,
                                outcome == CSV_UNCLOSED_QUOTE
                                    ? "that never ends; the file may be cut short"
                                    : "with more text after it; close each quote, and write one "
                                      "within a field as \"\"");
        }
        const size_t count = csv_field_count(csv);
        if (holds_no_puzzle(sheet)) continue;
        if (row_fits_header(sheet)) return read_decimal_marks(context, sheet);
        return context_fail(context, "line %zu has %zu field%s, but the header has %zu; %s",
                            sheet->line, count, count == 1 ? "" : "s", sheet->named_width,
                            count < sheet->named_width
                                ? "fill in the rest, or quote a grid that has line ends"
                                : "quote each field that holds the separator");
    }
    return false;
}
