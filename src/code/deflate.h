/* The compression and the checksum of codes and archives. Only code/ includes this. */
#pragma once

#include "format/lines.h"

/* CRC-32. */
uint32_t checksum_of(Span bytes);

Buffer text_deflate(Span text);
/* Fails unless the bytes unpack to exactly `size`, and never unpacks more than that. On failure
 * there is nothing to free. */
bool text_inflate(Span bytes, size_t size, Buffer *text);
