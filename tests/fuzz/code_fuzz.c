/* Any bytes are left alone, unpacked or refused with a message, and any bytes come back from their
 * own code. */
#include "code/code.h"
#include "format/dash.h"
#include "fuzz.h"

static Buffer copy_of(Span bytes)
{
    Buffer copy = {0};
    buffer_append(&copy, bytes.at, bytes.size);
    return copy;
}

static void require_sound_reading(Buffer original)
{
    Buffer text = copy_of(span_of(original));
    Error error = {0};
    const bool read = codes_unpack(&text, &error);
    REQUIRE(read == (error.message[0] == '\0'));
    REQUIRE((read && code_is_in(span_of(original))) || buffer_equals(text, original));
    REQUIRE(text.count <= DASH_MAX_BYTES && text.items[text.count] == '\0');
    free(text.items);
}

static void require_round_trip(Buffer original)
{
    char *code = code_of_text(span_of(original), &(Error){0});
    Buffer text = copy_of(span_of_string(code));
    REQUIRE(codes_unpack(&text, &(Error){0}));
    REQUIRE(buffer_equals(text, original));
    free(text.items);

    /* Chance would never get a checksum right, so a true code is put among the bytes. */
    text = copy_of(span_of(original));
    buffer_printf(&text, "\n%s", code);
    buffer_append(&text, original.items, original.count);
    require_sound_reading(text);
    free(text.items);
    free(code);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Buffer original = copy_of((Span){(const char *)bytes, size});
    require_sound_reading(original);
    require_round_trip(original);
    free(original.items);
    return 0;
}
