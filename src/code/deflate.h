/* The compression inside a code. Only code/ includes this. */
#pragma once

#include "format/lines.h"

Buffer text_deflate(Span text);
/* Fails unless the bytes unpack to exactly `size`, and never unpacks more than that. On failure
 * there is nothing to free. */
bool text_inflate(Buffer bytes, size_t size, Buffer *text);
