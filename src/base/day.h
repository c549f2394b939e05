/* The Gregorian calendar, with no time zone or locale to get in the way. A day is a whole number,
 * counted from 1970-01-01 in UTC. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DAYS_PER_WEEK = 7, SECONDS_PER_DAY = 24 * 60 * 60, LAST_DAY = 2932896 /* 9999-12-31 */ };

typedef struct {
    char text[sizeof "YYYY-MM-DD"];
} Date;

/* False for anything but a real date from 0001-01-01 to 9999-12-31, written exactly so. */
bool day_from_date(const char *text, int32_t *day);
/* The day must be in that range. */
Date day_to_date(int32_t day);
/* From 0 for a Monday to 6 for a Sunday. */
int day_of_week(int32_t day);

typedef struct {
    int32_t year, month; /* January is 1 */
    int32_t first_day, days;
} Month;

/* The month that a day is in. */
Month month_of_day(int32_t day);
