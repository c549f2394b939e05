#include "platform/sharing.h"

#include "platform/web/page.h"

const bool SHARING_BY_DOWNLOAD = true;

char *sharing_link_prefix(void)
{
    return page_link_prefix();
}

bool sharing_show_file(const char *path)
{
    (void)path;
    return false;
}

bool sharing_download(const char *name, Buffer bytes)
{
    page_download(name, bytes.items, bytes.count);
    return true;
}

bool sharing_pick_file(void)
{
    page_pick_file();
    return true;
}
