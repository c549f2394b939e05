#include "tries.h"

Rating rate_lines(const char *lines, Grade grade, int32_t tries)
{
    DashFile file = test_dash(lines);
    Route *route = route_new(&file.level, NULL);
    Rater *rater = rater_new(route, (RaterOptions){.grade = grade, .tries = tries});
    assert_true(rater_advance(rater, INT64_MAX));
    const Rating rating = rater_rating(rater);
    assert_int_equal(rating.tries, tries);
    rater_free(rater);
    route_free(route);
    dash_free(&file);
    return rating;
}
