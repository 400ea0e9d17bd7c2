#include "cli/judge/flaws.h"

enum { MOST_LAYERS = 12, MOST_STATES = MOST_FLAW_CELLS * MOST_LAYERS };

typedef struct {
    int16_t row, col, breaks, length;
} State;

static bool flaw_allows(const Case *of, Flaw flaw, State from, State to) {
    if (to.row < 0 || to.row >= of->rows || to.col < 0 || to.col >= of->cols) return false;
    const bool wall = *case_at(of, to.row, to.col);
    return !(flaw == FLAW_NO_UP && to.row < from.row) &&
           !(flaw == FLAW_NO_LEFT && to.col < from.col) &&
           !(flaw == FLAW_ONE_IN_A_ROW && wall && *case_at(of, from.row, from.col)) &&
           to.breaks + wall <= of->k + (flaw == FLAW_K_TOO_HIGH) - (flaw == FLAW_K_TOO_LOW);
}

int64_t flawed_answer(const Case *of, Flaw flaw, uint32_t order) {
    assert(case_cells(of) <= MOST_FLAW_CELLS && of->k + 2 <= MOST_LAYERS);
    const int32_t most_layer = flaw == FLAW_ONE_MARK ? 0 : flaw == FLAW_TWO_MARKS ? 1 : MOST_LAYERS;
    bool visited[MOST_FLAW_CELLS][MOST_LAYERS] = {{true}};
    State states[MOST_STATES];
    states[0] = (State){0, 0, 0, 1};
    State arrived = {.breaks = MOST_LAYERS, .length = -1};
    for (size_t first = 0, end = 1; first < end;) {
        const State from = flaw == FLAW_DEPTH_FIRST ? states[--end] : states[first++];
        if (from.row + 1 == of->rows && from.col + 1 == of->cols && from.breaks < arrived.breaks)
            arrived = from;
        if (arrived.length > 0 && flaw != FLAW_OPEN_FIRST) break;
        for (uint32_t i = 0; i < FOUR_MOVES; i++) {
            const Cell next =
                cell_after((Cell){from.row, from.col}, (Move)((i ^ order) % FOUR_MOVES));
            State to = {(int16_t)next.row, (int16_t)next.col, from.breaks,
                        (int16_t)(from.length + 1)};
            if (!flaw_allows(of, flaw, from, to)) continue;
            to.breaks = (int16_t)(to.breaks + *case_at(of, to.row, to.col));
            bool *mark = &visited[to.row * of->cols + to.col][min_int(to.breaks, most_layer)];
            if (!*mark) states[end++] = to;
            *mark = true;
        }
    }
    return arrived.length;
}
