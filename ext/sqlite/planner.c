#include "sqlite/planner.h"

/* In SQLite's own units. */
static const double SEARCH_COST = 1e9;

/* For each column, hidden ones included, the constraint that gives its value, or MISSING. */
typedef struct {
    int constraints[MAX_COLUMNS + MAX_ARGUMENTS];
    uint32_t usable, by_is, named, is_null; /* a bit for each column */
} Equalities;

/* It leaves out the columns from `end` on, which SQLite checks by itself. */
static Equalities find_equalities(const sqlite3_index_info *info, int end) {
    Equalities found = {.usable = 0};
    for (int i = 0; i < info->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        const bool is = constraint->op == SQLITE_INDEX_CONSTRAINT_IS;
        if (constraint->iColumn < 0 || constraint->iColumn >= end) continue;
        const uint32_t column = COLUMN(constraint->iColumn);
        if (constraint->op == SQLITE_INDEX_CONSTRAINT_ISNULL) found.is_null |= column;
        if (!is && constraint->op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
        found.named |= column;
        const bool better = !(found.usable & column) || (found.by_is & column && !is);
        if (!constraint->usable || !better) continue;
        found.constraints[constraint->iColumn] = i;
        found.usable |= column;
        found.by_is = is ? found.by_is | column : found.by_is & ~column;
    }
    return found;
}

/* Asks for the values of these columns, after the `count` that are asked for already. */
static int ask_for_values(sqlite3_index_info *info, const Equalities *equalities, uint32_t columns,
                          int count, bool trusted) {
    for (; columns; columns &= columns - 1) {
        const int constraint = equalities->constraints[lowest_bit(columns)];
        info->aConstraintUsage[constraint].argvIndex = ++count;
        info->aConstraintUsage[constraint].omit = trusted;
    }
    return count;
}

static uint32_t choose_lookup(const RowSource *rows, uint32_t usable) {
    for (size_t i = 0; i < COUNT(rows->lookups); i++) {
        if (!(rows->lookups[i] & ~usable)) return rows->lookups[i];
    }
    return 0;
}

/* Asks for an upper bound on the length, if there is one. SQLite still checks each row against an
 * inequality. The cursor checks an equality, which may be a part of `(a, b) IN (...)`. */
static void ask_for_limit(const RowSource *rows, sqlite3_index_info *info, int count,
                          QueryPlan *plan) {
    for (int i = 0; rows->length_column && i < info->nConstraint && !plan->limited; i++) {
        const struct sqlite3_index_constraint *bound = &info->aConstraint[i];
        if (!bound->usable || bound->iColumn != rows->length_column) continue;
        plan->at_limit = bound->op == SQLITE_INDEX_CONSTRAINT_EQ;
        plan->limited = plan->at_limit || bound->op == SQLITE_INDEX_CONSTRAINT_LE ||
                        bound->op == SQLITE_INDEX_CONSTRAINT_LT;
        if (plan->limited) info->aConstraintUsage[i].argvIndex = count + 1;
    }
}

/* The rows can be read in their order or against it. */
static bool has_order(const RowSource *rows, const sqlite3_index_info *info) {
    if (!info->nOrderBy || info->nOrderBy > rows->sorted_columns) return false;
    for (int i = 0; i < info->nOrderBy; i++) {
        const struct sqlite3_index_orderby *term = &info->aOrderBy[i];
        if (term->iColumn != i || term->desc != info->aOrderBy[0].desc) return false;
    }
    return true;
}

/* A plan that lacks an argument is not refused here, but gets a huge cost and fails when it runs.
 * That is because SQLite before 3.47 plans each branch of `WHERE a OR b` with its own terms alone,
 * and adds the others only when it runs. A branch must then cost less than the whole, which would
 * fail. So a plan that lacks something costs less for each sign that it is a branch:
 *
 * - It constrains other columns too.
 * - It gives some arguments, but not the grid. */
static double estimate_cost(const Table *table, const sqlite3_index_info *info, uint32_t given,
                            uint32_t left_out) {
    const int first_hidden = table->rows()->column_count;
    const int arguments = table_argument_count(table);
    const uint64_t used = info->colUsed >> first_hidden & (ARITY(arguments) - 1);
    const bool call = makes_a_call(table->signature, given);
    if (call && !(used & ~given & ~left_out)) return SEARCH_COST / (1 << 3 * count_bits(given));
    if (!given) return 1e60;
    double cost = given & 1 ? 1e50 : 1e40;
    for (int i = 0; i < info->nConstraint; i++) {
        const int column = info->aConstraint[i].iColumn;
        if (column < first_hidden || column >= first_hidden + arguments) return cost / 1e20;
    }
    return cost;
}

/* SQLite takes a cost to be paid for each outer row, but a cursor keeps its rows. So the lookup of
 * one cell is priced without the search, and far under a scan of all cells. Any other lookup saves
 * little. Were that cheap, SQLite would move the table into inner loops, where its arguments change
 * more often. */
static void estimate_rows(const RowSource *rows, sqlite3_index_info *info, uint32_t lookups,
                          double cost) {
    const bool of_cells = rows->sorted_columns == 2;
    const bool one_row = count_bits(lookups) > 1 || rows->takes_stored_rows;
    info->estimatedRows = one_row ? 1 : of_cells && !lookups ? 1000000 : lookups ? 10 : 100;
    info->estimatedCost =
        of_cells && one_row && cost <= SEARCH_COST ? 2 : cost * (lookups ? 0.75 : 1);
}

int plan_query(const Table *table, sqlite3_index_info *info) {
    const RowSource *rows = table->rows();
    const Equalities equalities =
        find_equalities(info, rows->column_count + table_argument_count(table));
    const uint32_t given = equalities.usable >> rows->column_count;
    if (equalities.named >> rows->column_count != given) return SQLITE_CONSTRAINT;
    const uint32_t lookups = choose_lookup(rows, equalities.usable);
    const int count = ask_for_values(info, &equalities, given << rows->column_count, 0, true);
    QueryPlan plan = {.number = 0};
    ask_for_limit(rows, info, ask_for_values(info, &equalities, lookups, count, false), &plan);
    plan.given = given & (ARITY(MAX_ARGUMENTS) - 1);
    plan.given_by_is =
        (equalities.by_is | (equalities.is_null & ~equalities.usable)) >> rows->column_count &
        (ARITY(MAX_ARGUMENTS) - 1);
    plan.lookups = lookups & (COLUMN(MAX_COLUMNS) - 1);
    plan.used_columns =
        info->colUsed & (COLUMN(rows->column_count) - 1) & (COLUMN(MAX_COLUMNS) - 1);
    info->orderByConsumed = has_order(rows, info);
    plan.descending = info->orderByConsumed && info->aOrderBy[0].desc;
    info->idxNum = plan.number;
    estimate_rows(rows, info, lookups,
                  estimate_cost(table, info, given, equalities.is_null >> rows->column_count));
    return SQLITE_OK;
}
