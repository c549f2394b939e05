/* Days of the calendar, counted from 1970-01-01. */
#pragma once

#include <stdint.h>

typedef struct {
    char text[16];
} DateText;

/* "YYYY-MM-DD". */
DateText date_text(int32_t day);
