/* The grade of a route. */
#ifndef WALLBREAK_GRADE_H
#define WALLBREAK_GRADE_H

#include "core/core.h"

/* Gives the result a value for each GradePart that the question wants, with only the searches that
 * those need. */
INTERNAL void find_grade(Context *context, const Question *question, Result *result);

#endif
