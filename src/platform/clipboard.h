/* Text to and from the system's clipboard. */
#pragma once

#include "base/error.h"

bool clipboard_copy(const char *text, Error *error);
/* Empty where the clipboard holds no text. The caller frees it. */
char *clipboard_paste(void);
