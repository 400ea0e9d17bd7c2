/* From C, any argument of any question may be left out. That gives an answer or an error. */
#include "core/core.h"
#include "support/context.h"
#include "support/expect.h"

/* A question that has a good value for each argument but one. */
static Question question_without(Ask ask, Argument left_out) {
    static Value values[ARGUMENTS];
    Question question = {ask, .parts = UINT32_MAX};
    for (Argument argument = ARG_K; argument < ARGUMENTS; argument++) {
        values[argument] = argument_takes_text(argument) ? text_value("1") : integer_value(1);
        if (argument != left_out && argument != ARG_AMOUNT)
            question.given[argument] = &values[argument];
    }
    values[ARG_ROWS] = values[ARG_COLS] = integer_value(9);
    values[ARG_KIND] = text_value("open");
    values[ARG_NAME] = text_value("flow");
    return question;
}

/* Returns whether the question was refused, which must be in that argument's name. */
static bool is_refused(Maker *make, Ask which, Argument left_out) {
    Context *context = fresh_context(ISA_PORTABLE);
    const Question question = question_without(which, left_out);
    Map map;
    Result result;
    EXPECT(map_read(context, text_value("2 2 1/01/00"), NULL, &map), "%s", context->message);
    const bool answered =
        make ? make(context, &question, &result) : ask(context, &map, &question, &result);
    const char *name = argument_name(left_out == ARG_ROW && which == ASK_ARRAY   ? ARG_GOAL_ROW
                                     : left_out == ARG_COL && which == ASK_ARRAY ? ARG_GOAL_COL
                                                                                 : left_out);
    EXPECT(answered || (left_out && !strncmp(context->message, name, strlen(name))),
           "question %d without %s: %s", which, name, context->message);
    result_release(context, &result);
    map_release(context, &map);
    return !answered;
}

int main(void) {
    Maker *const makers[] = {make_random, make_maze, make_level, make_sniff_row};
    size_t refusals = 0;
    for (Argument left_out = ARG_NONE; left_out < ARGUMENTS; left_out++) {
        for (Ask which = 0; which < ASKS; which++) is_refused(NULL, which, left_out);
        for (size_t i = 0; i < COUNT(makers); i++) refusals += is_refused(makers[i], 0, left_out);
    }
    EXPECT(refusals == 4 + 3 + 5, "the makers refused %zu times", refusals);
    EXPECT(is_refused(NULL, ASK_SET, ARG_KIND) && is_refused(NULL, ASK_ARRAY, ARG_NAME) &&
               is_refused(NULL, ASK_ROUTE_ERROR, ARG_MOVES) &&
               is_refused(NULL, ASK_ROUTE_SVG, ARG_MOVES),
           "answered");
    return 0;
}
