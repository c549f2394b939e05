#include "tries.h"

Rating rate_level(const Level *level, const Run *guide, Grade grade, int32_t tries)
{
    Route *route = route_new(level, guide);
    Rater *rater = rater_new(route, (RaterOptions){.grade = grade, .tries = tries});
    assert_true(rater_advance(rater, INT64_MAX));
    const Rating rating = rater_rating(rater);
    assert_int_equal(rating.tries, tries);
    rater_free(rater);
    route_free(route);
    return rating;
}

Rating rate_lines(const char *lines, Grade grade, int32_t tries)
{
    DashFile file = test_dash(lines);
    const Rating rating = rate_level(&file.level, NULL, grade, tries);
    dash_free(&file);
    return rating;
}
