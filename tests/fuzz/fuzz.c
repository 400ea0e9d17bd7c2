/* A libFuzzer target. The first byte picks how to read. The second picks k, the moves, and whether
 * there are costs and strengths to read. The rest is the input.
 *
 * Beyond not crashing: a message is valid UTF-8, the stride agrees with the lexer, the
 * canonical and packed forms read back as themselves, and each engine agrees with the textbook
 * search. */
#include "core/core.h"
#include "fuzz/choices.h"
#include "puzzle/route.h"
#include "read/packed.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/reference.h"
#include "support/terrain_reference.h"
#include "text/utf.h"
#include "write/write.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void expect_utf8(const char *message) {
    Span rest = {(const uint8_t *)message, (const uint8_t *)message + strlen(message)};
    EXPECT(span_size(rest) && span_size(rest) < MESSAGE_SIZE - 1, "empty or cut: %s", message);
    while (rest.at < rest.end) EXPECT(utf8_take(&rest) < BAD_BYTE, "%s", message);
}

static void expect_same_grid(Context *context, const void *text, size_t size, const char *want) {
    Puzzle puzzle;
    EXPECT(read_text(context, text, size, NULL, &puzzle), "%s", context->message);
    char *got = canonical_form(context, &puzzle);
    EXPECT(!strcmp(got, want), "%s\nbecame\n%s", want, got);
    puzzle_release(context, &puzzle);
    free(got);
}

/* The reader accepts no packed bytes but those that the writer would give. Returns the puzzle as it
 * reads back. */
static Puzzle expect_packs_as_itself(Context *context, const Puzzle *puzzle, Span input,
                                     const char *want) {
    Buffer packed = {0};
    EXPECT(write_packed(context, puzzle, &packed), "failed");
    expect_same_grid(context, packed.bytes, packed.size, want);
    EXPECT(!packed_has_magic(input) ||
               (span_size(input) == packed.size && !memcmp(input.at, packed.bytes, packed.size)),
           "other bytes for\n%s", want);
    Puzzle again;
    EXPECT(read_text(context, packed.bytes, packed.size, NULL, &again), "%s", context->message);
    free(packed.bytes);
    return again;
}

static void solve(Context *context, Puzzle puzzle, Rules rules, Span moves) {
    static const Plan plans[] = {
        {ENGINE_ANY, 0, 0},   {ENGINE_GENERAL, 0, 0}, {ENGINE_LAGRANGE_TILES, 0, 0},
        {ENGINE_DIAL, 0, 0},  {ENGINE_BFS, 0, 0},     {ENGINE_LAGRANGE_CELLS, 0, 0},
        {ENGINE_QUEUE, 0, 0}, {ENGINE_QUEUE, 0, 512}, {ENGINE_SWEEP, 2, 1}};
    puzzle.rules = puzzle.grid.sides ? (Rules){rules.k, .moves = FOUR_MOVES} : rules;
    if (puzzle.start.row == MISSING || puzzle.goal.row == MISSING) return;
    if (grid_wall(&puzzle.grid, puzzle.start)) return;
    if (uses_only(&puzzle, UNIT_RULES)) {
        expect_reference_answers(context, &puzzle, plans, COUNT(plans));
    } else {
        const Level level = level_of_puzzle(&puzzle);
        expect_terrain_answers(&level, WANT_PATH | WANT_COUNT | WANT_FLOW, plans, 4);
        free(level.squares);
    }
    const Path path = answer_to(context, &puzzle, WANT_PATH, plans[0]).path;
    Route route;
    Buffer text = {0};
    EXPECT(write_drawing(context, &puzzle, &path, &text) &&
               write_svg(context, &puzzle, &path, &text) &&
               route_follow(context, &puzzle, moves, &route) &&
               fault_describe(context, &puzzle, route.fault, &text) &&
               write_route_svg(context, &puzzle, &route, &path, &text),
           "failed");
    free(route.path.moves);
    free(path.moves);
    free(text.bytes);
}

/* The sniffer gives a reading or an error, and never both. All its text is UTF-8. */
static void sniff(Span input) {
    Context *context = fresh_context(isa_detect());
    const Value text = {VALUE_BLOB, .bytes = input};
    Result row;
    EXPECT(
        make_sniff_row(context, &(Question){.given[ARG_INPUT] = &text, .parts = UINT32_MAX}, &row),
        "%s", context->message);
    const bool found = row.values[SNIFF_PUZZLE].type == VALUE_BLOB;
    EXPECT(found == (row.values[SNIFF_ERROR].type == VALUE_NULL), "both or neither");
    for (SniffPart part = SNIFF_OPTIONS; part < SNIFF_PARTS; part++) {
        for (Span rest = row.values[part].bytes; rest.at < rest.end;)
            EXPECT(utf8_take(&rest) < BAD_BYTE, "not UTF-8");
    }
    result_release(context, &row);
}

/* The legal moves of any route, written as plain letters, are a legal route of the same cost. */
static void follow_as_route(Span input, Move moves) {
    static const char grid[] = "00100/0H010/01S00/00001/1000E";
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    Route route;
    Route again;
    Buffer text = {0};
    EXPECT(read_text(context, grid, strlen(grid), NULL, &puzzle), "%s", context->message);
    puzzle.rules = (Rules){2, .moves = moves};
    EXPECT(route_follow(context, &puzzle, input, &route) &&
               fault_describe(context, &puzzle, route.fault, &text) &&
               buffer_append(context, &text, "", 1) &&
               write_route_svg(context, &puzzle, &route, &(Path){0}, &text),
           "%s", context->message);
    if (route.fault.kind) expect_utf8(text.bytes);
    const Span letters = span_of(path_spell(context, &route.path), route.legal_moves);
    EXPECT(route_follow(context, &puzzle, letters, &again) && route_is_legal(&again) &&
               again.legal.length == route.legal.length && again.legal.breaks == route.legal.breaks,
           "the letters differ");
    free(again.path.moves);
    free(route.path.moves);
    free(text.bytes);
    puzzle_release(context, &puzzle);
}

/* Removes the input's first line. */
static Span take_list(Span *input) {
    const uint8_t *end = memchr(input->at, '\n', span_size(*input));
    const Span list = {input->at, end ? end : input->end};
    input->at = list.end + (end != NULL);
    return list;
}

/* It gives a table of one list, which lasts until the next call for this kind. */
static Amounts take_amounts(AmountKind kind, Span *input) {
    static uint8_t tables[AMOUNT_KINDS][sizeof(AmountHeader) + 16];
    const Span list = take_list(input);
    if (list.at == list.end)
        return (Amounts){.source = kind == AMOUNT_COST ? AMOUNTS_OWN_VALUES : AMOUNTS_NONE};
    const AmountHeader header = {(uint32_t)min_size(span_size(list) - 1, 16),
                                 1 + *list.at * 257U % AMOUNTS[kind].most};
    memcpy(tables[kind], &header, sizeof header);
    memcpy(tables[kind] + sizeof header, list.at + 1, header.list_size);
    return (Amounts){AMOUNTS_LISTED, span_of(tables[kind], sizeof header + header.list_size)};
}

/* A packed puzzle with octile moves or a corner rule keeps them. */
static Rules pick_rules(uint8_t choice, Rules given) {
    given.k = choice % 8;
    if (given.octile || given.open_corners) return given;
    const bool diagonal = choice & 8;
    return (Rules){given.k, diagonal ? EIGHT_MOVES : FOUR_MOVES, diagonal && choice & 16,
                   (uint8_t)(diagonal ? choice / 32 % 3 : 0)};
}

/* The choices past the forms take the lists and the layout from the input itself. */
static ReadOptions pick_options(size_t choice, bool terrain, Span *input) {
    static const char *const walls[] = {"#█", " /\\", ",[\"S"};
    if (choice < form_count) return options_of(forms[choice].reading);
    if (choice == FUZZ_PICTURE) return (ReadOptions){DECLARED_PICTURE, .any_given = "format"};
    if (choice == FUZZ_ROOMS)
        return (ReadOptions){DECLARED_ROOMS, .lists[CELL_OPEN] = span_of_string("."),
                             .any_given = "format"};
    if (choice == FUZZ_BITS)
        return (ReadOptions){
            DECLARED_FIELDS,
            .bits = {"wall_bits", false, {MOVE_LEFT, MOVE_UP, MOVE_RIGHT, MOVE_DOWN}},
            .any_given = "format"};
    if (choice < 64) return options_of((Reading){.walls = walls[choice % COUNT(walls)]});
    ReadOptions options = {.format = (Declared)(choice / 64 - 1), .any_given = "format"};
    for (size_t kind = 0; kind < CELL_KINDS; kind++) {
        if (choice >> kind & 1) options.lists[kind] = take_list(input);
    }
    for (AmountKind kind = 0; kind < AMOUNT_KINDS && terrain; kind++)
        options.amounts[kind] = take_amounts(kind, input);
    if (choice & 32 && input->at < input->end) {
        const uint8_t layout = *input->at++;
        options.skip = layout % 4;
        options.rows = layout / 4 % 8;
        options.cols = layout / 32 % 4;
        options.pad = layout / 128 && !options.cols && options.format == DECLARED_CHARS;
        options.needs_format = "skip";
    }
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    Span input = span_of(data + 2, size - 2);
    const ReadOptions options = pick_options(data[0], data[1] & 128, &input);
    expect_readers_agree(data[1] & 1 ? isa_detect() : ISA_PORTABLE, input.at, span_size(input),
                         options.any_given ? &options : NULL);
    if (data[1] % 4 == 0) sniff(input);
    if (data[1] % 4 == 1) follow_as_route(input, data[1] & 8 ? EIGHT_MOVES : FOUR_MOVES);
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    if (read_text(context, input.at, span_size(input), &options, &puzzle)) {
        char *canonical = canonical_form(context, &puzzle);
        expect_same_grid(context, canonical, strlen(canonical), canonical);
        Puzzle packed = expect_packs_as_itself(context, &puzzle, input, canonical);
        free(canonical);
        solve(context, packed, pick_rules(data[1], packed.rules), (Span){data, data + size});
        puzzle_release(context, &packed);
    } else {
        expect_utf8(context->message);
    }
    puzzle_release(context, &puzzle);
    return 0;
}
