#include "base/day.h"
#include "platform/system.h"

#include <time.h>

int32_t time_today(void)
{
    return (int32_t)(time(NULL) / SECONDS_PER_DAY);
}
