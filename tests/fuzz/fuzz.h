/* What the libFuzzer targets share. scripts/fuzz builds and runs them. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Unlike assert(), it is there in every build. */
#define REQUIRE(truth) \
    ((truth) ? (void)0 \
             : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #truth), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
