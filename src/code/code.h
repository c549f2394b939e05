/* A code is the text of a .dash file as one line of letters and digits, short enough for a chat
 * message or a link. docs/codes.md is the reference. */
#pragma once

#include "format/lines.h"

/* The caller frees it. NULL if the text, or its code, is past the limit of a file. */
char *code_of_text(Span text, Error *error);

/* Whether a code starts anywhere in these words. It may yet prove to be cut or altered. */
bool code_is_in(Span words);

/* Replaces a text that holds codes with the text that they stand for, so that several make a pack.
 * Any other text is left as it is, and so is the text after a failure. */
bool codes_unpack(Buffer *text, Error *error);
