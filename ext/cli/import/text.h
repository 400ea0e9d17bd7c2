/* A file's bytes as UTF-8. No encoding is guessed. */
#ifndef WALLBREAK_CLI_TEXT_H
#define WALLBREAK_CLI_TEXT_H

#include "base/buffer.h"
#include "text/fence.h"
#include "text/lines.h"

/* Decodes it, and refuses what is no text. `text` lies in `bytes`, which may have been replaced. It
 * may hold bytes that are not UTF-8, since they do no harm in an unused column. */
bool file_as_text(Context *context, Buffer *bytes, Span *text);

bool utf8_is_valid(Span text);

/* For a field that is used, which starts on this line. */
bool check_utf8(Context *context, Span text, size_t line);

/* Rewrites the bytes as what is inside their fence, without its indentation. Each line keeps its
 * number. */
Span text_in_fence(Context *context, Buffer *bytes, const Fence *fence);

#endif
