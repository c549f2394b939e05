#include "base/day.h"

#include <stdio.h>

static int32_t days_in_month(int32_t year, int32_t month)
{
    static const int32_t DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && leap);
}

static int32_t new_years_day(int32_t year)
{
    enum { DAYS_BEFORE_1970 = 719162 };
    const int32_t past = year - 1;
    return past * 365 + past / 4 - past / 100 + past / 400 - DAYS_BEFORE_1970;
}

bool day_from_date(const char *text, int32_t *day)
{
    int32_t parts[3] = {0}, *part = parts;
    for (const char *form = "0000-00-00"; *form; form++, text++) {
        if (*form == '-' && *text == '-')
            part++;
        else if (*form == '0' && *text >= '0' && *text <= '9')
            *part = *part * 10 + *text - '0';
        else
            return false;
    }
    const int32_t year = parts[0], month = parts[1], of_month = parts[2];
    if (*text || year < 1 || month < 1 || month > 12 || of_month < 1 ||
        of_month > days_in_month(year, month))
        return false;
    *day = new_years_day(year) + of_month - 1;
    for (int32_t past = 1; past < month; past++)
        *day += days_in_month(year, past);
    return true;
}

Month month_of_day(int32_t day)
{
    int32_t year = 1971 + day / 365;
    while (new_years_day(year) > day)
        year--;
    while (new_years_day(year + 1) <= day)
        year++;
    Month month = {.year = year, .first_day = new_years_day(year)};
    while (month.first_day + month.days <= day) {
        month.first_day += month.days;
        month.days = days_in_month(year, ++month.month);
    }
    return month;
}

Date day_to_date(int32_t day)
{
    const Month month = month_of_day(day);
    Date date;
    snprintf(date.text, sizeof date.text, "%04u-%02u-%02u", (unsigned)month.year % 10000,
             (unsigned)month.month % 100, (unsigned)(day - month.first_day + 1) % 100);
    return date;
}

int day_of_week(int32_t day)
{
    enum { THURSDAY = 3 }; /* which 1970-01-01 was */
    return (day % DAYS_PER_WEEK + DAYS_PER_WEEK + THURSDAY) % DAYS_PER_WEEK;
}
