/* Whatever is salvaged from any bytes is saved as a whole profile, which reads back unchanged. */
#include "fuzz.h"
#include "progress/profile.h"

#include <string.h>

static Buffer rewritten(const char *bytes, size_t size, ProfileState *state)
{
    Profile profile = profile_new((Bindings[DEVICE_COUNT]){0});
    *state = profile_read(&profile, bytes, size);
    const Buffer text = profile_write(&profile);
    profile_free(&profile);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    ProfileState state;
    const Buffer first = rewritten((const char *)bytes, size, &state);
    const Buffer second = rewritten(first.items, first.count, &state);
    REQUIRE(state == PROFILE_WHOLE);
    REQUIRE(strcmp(first.items, second.items) == 0);
    free(first.items);
    free(second.items);
    return 0;
}
