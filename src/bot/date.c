#include "bot/date.h"

#include <time.h>

DateText date_text(int32_t day)
{
    DateText date = {""};
    const time_t seconds = (time_t)day * 24 * 60 * 60;
    const struct tm *parts = gmtime(&seconds);
    if (parts)
        strftime(date.text, sizeof date.text, "%Y-%m-%d", parts);
    return date;
}
