#include "platform/clipboard.h"

#include "platform/web/page.h"

bool clipboard_copy(const char *text, Error *error)
{
    (void)error; /* the browser answers later, and the page then reports a refusal */
    page_copy(text);
    return true;
}

char *clipboard_paste(void)
{
    return page_paste();
}
