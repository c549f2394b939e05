#include "base/day.h"
#include "base/memory.h"
#include "test.h"

#include <stdio.h>
#include <time.h>

TEST(dates_agree_with_the_c_library_from_year_1_to_9999)
{
    for (int32_t day = -719162; day <= LAST_DAY; day += day > 0 && day < 60000 ? 1 : 97) {
        const time_t seconds = (time_t)day * SECONDS_PER_DAY;
#ifdef _WIN32 /* whose C library knows only the years from 1970 to 3000 */
        if (day < 0 || day > 376000)
            continue;
#endif
        const struct tm utc = *gmtime(&seconds);
        char expected[40];
        snprintf(expected, sizeof expected, "%04d-%02d-%02d", utc.tm_year + 1900, utc.tm_mon + 1,
                 utc.tm_mday);
        const Date date = day_to_date(day);
        assert_string_equal(date.text, expected);
        assert_int_equal((day_of_week(day) + 1) % DAYS_PER_WEEK, utc.tm_wday);
        assert_int_equal(month_of_day(day).first_day, day + 1 - utc.tm_mday);
        int32_t back;
        assert_true(day_from_date(expected, &back));
        assert_int_equal(back, day);
    }
}

TEST(only_real_dates_written_in_full_are_read)
{
    static const char *const WRONG[] = {
        "",
        "2027",
        "2027-1-1",
        "2027-01-1",
        "2027-01-011",
        "2027-01-01 ",
        " 2027-01-01",
        "2027/01/01",
        "2027-00-10",
        "2027-13-01",
        "2027-01-00",
        "2027-04-31",
        "2027-02-29",
        "2100-02-29",
        "0000-01-01",
        "-027-01-01",
        "2027-+1-01",
    };
    int32_t day;
    for (size_t i = 0; i < COUNT_OF(WRONG); i++)
        if (day_from_date(WRONG[i], &day))
            fail_msg("'%s' was read as a date", WRONG[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_agree_with_the_c_library_from_year_1_to_9999),
        cmocka_unit_test(only_real_dates_written_in_full_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
