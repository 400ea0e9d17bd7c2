#include "support/forms.h"

#include "support/expect.h"

#include <string.h>

const Form forms[] = {
    {"digits", "", "", "", "", "\n", "\n", "0", "1", {0}, 1},
    {"digits, CRLF", "", "", "", "", "\r\n", "", "0", "1", {0}, 1},
    {"digits, CR", "", "", "", "", "\r", "\r", "0", "1", {0}, 1},
    {"slashes", "", "", "", "", "/", "", "0", "1", {0}, 1},
    {"written line ends", "%d %d\\n", "", "", "", "\\n", "", "0", "1", {0}, 1},
    {"judge", "%d %d 3\n", "", "", "", "\n", "\n", "0", "1", {0}, 1},
    {"judge, spaced", "%d %d\r\n", "", " ", " ", "\r\n", "\r\n", "0", "1", {0}, 1},
    {"double spaced", "\xEF\xBB\xBF\n", "  ", "", "", "\n\n", "\n", "0", "1", {0}, 1},
    {"group_concat", "", "", "", "", ",", "", "0", "1", {0}, 2},
    {"CSV", "", "", ",", "", "\r\n", "\r\n", "0", "1", {0}, 3},
    {"CSV, quoted", "Level one,,\n", "\"", "\";\"", "\"", "\n", "\n;;\n", "0", "1", {0}, 2},
    {"TSV", "", "", "\t", "", "\n", "\n", ".", "#", {0}, 3},
    {"savetxt", "", "", " ", "", "\n", "\n", "0.000000e+00", "1.000000e+00", {0}, 1},
    {"JSON", "[", "[", ",", "]", ",", "]", "0", "1", {0}, 1},
    {"JSON, row strings", "[", "\"", "", "\"", ", ", "]", ".", "\\u2588", {0}, 2},
    {"Python, cell strings", "maze = [\n", "  ['", "', '", "']", ",\n", ",\n]\n", " ", "#", {0}, 2},
    {"NumPy", "array([", "[", ", ", "]", ",\n  ", "], dtype=float32)", "0.", "1.", {0}, 1},
    {"C", "int map[%d][%d] = {\n", "{", ", ", "}", ",\n", "\n};\n", "0", "1", {0}, 1},
    {"C#", "new[]\n{\n", "new[] { ", ", ", " }", ",\n", "\n}", "0", "1", {0}, 1},
    {"art", "", "", "", "", "\n", "\n", ".", "#", {0}, 1},
    {"blocks",
     "A title that is longer than any row of the grids that these tests make\n\n",
     "",
     "",
     "",
     "\n",
     "",
     ".",
     "█",
     {0},
     1},
    {"Moving AI",
     "type octile\nheight %d\nwidth %d\nmap\n",
     "",
     "",
     "",
     "\n",
     "\n",
     ".",
     "@",
     {0},
     1},
    {"1 is open", "%d %d\n", "", "", "", "\n", "\n", "1", "0", {.walls = "0"}, 1},
    {"emoji", "", "", "", "", "\n", "\n", "⬜\xEF\xB8\x8F", "⬛", {.walls = "⬛"}, 1},
    {"PBM", "P1\n# plain\n%2$d %1$d\n", "", "", "", "\n", "\n", "0", "1", {0}, 1},
    {"PGM",
     "P2 %2$d %1$d 255\r\n",
     "",
     " ",
     "",
     "\r\n",
     "\r\n",
     "254",
     "0",
     {"auto", "0..127", "205"},
     1},
    {"PGM, raw",
     "P5 %2$d %1$d 255\n",
     "",
     "",
     "",
     "",
     "",
     "\xFE",
     "\n",
     {"auto", "0..127", "205"},
     1},
    {"Moving AI, with lists",
     "type octile\nheight %d\nwidth %d\nmap\n",
     "",
     "",
     "",
     "\n",
     "\n",
     ".",
     "T",
     {"auto", "T", "@"},
     1},
    {"chars", "", "", "", "", "\r\n", "\r\n", "-", "%", {"chars", "%", "#"}, 1},
    {"chars, wide", "", "", "", "", "/", "", "·", "▓", {"chars", "▓", "🪨"}, 1},
    {"fields", "", "", ",", ",", "\n", "\n", "0", "12", {"fields", "10..20", "-1"}, 1},
    {"fields, words",
     "[",
     "[\"",
     "\", \"",
     "\"]",
     ",\n",
     "]",
     "grass",
     "brick",
     {"fields", "brick", "steel"},
     1},
};

const size_t form_count = COUNT(forms);

bool form_takes_hard_walls(const Form *form) {
    if (form->reading.format) return strncmp(form->before, "P5", 2) != 0;
    return !form->reading.walls && !strstr(form->before, "octile") && form->before[0] != 'P';
}

const char *form_query(const Form *form, const char *input) {
    static char sql[200];
    const Reading reading = form->reading;
    if (reading.format) {
        (void)snprintf(sql, sizeof sql,
                       "wallbreak_puzzle_error(%s, 'format', '%s', 'walls', '%s', 'hard', '%s')",
                       input, reading.format, reading.walls, reading.hard);
    } else if (reading.walls) {
        (void)snprintf(sql, sizeof sql, "wallbreak_grid_error(%s, '%s')", input, reading.walls);
    } else {
        (void)snprintf(sql, sizeof sql, "wallbreak_grid_error(%s)", input);
    }
    return sql;
}

static char *put(char *at, const char *text) {
    const size_t size = strlen(text);
    return (char *)memcpy(at, text, size + 1) + size;
}

char *write_form(const Form *form, Shape shape, const char *digits, size_t changed,
                 const char *instead) {
    enum { FRAME = 200, PER_CELL = 32, PER_ROW = 32 };
    char *text = zeros(
        cell_offset(shape, shape.rows, 0) * PER_CELL + (size_t)shape.rows * PER_ROW + FRAME, 1);
    const char *hard = form->reading.hard ? form->reading.hard : "H";
    char *at = text + snprintf(text, FRAME, form->before, shape.rows, shape.cols);
    for (int row = 0; row < shape.rows; row++) {
        at = put(put(at, row ? form->between_rows : ""), form->row_start);
        for (int col = 0; col < shape.cols; col++) {
            const size_t offset = cell_offset(shape, row, col);
            const char *cell = digits[offset] == 'H'   ? hard
                               : digits[offset] == '1' ? form->wall
                                                       : form->open;
            at = put(put(at, col ? form->between_cells : ""),
                     instead && offset == changed ? instead : cell);
        }
        at = put(at, form->row_end);
    }
    put(at, form->after);
    return text;
}
