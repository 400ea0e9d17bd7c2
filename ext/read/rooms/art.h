/* Line art -> a maze of rooms. Lines of posts and lines of rooms take turns:
 *
 *     +--+--+--+      The posts stand `pitch` characters apart, here 3. Each line is cut into
 *        |     |      the characters that stand at a post's place, and the stretches between
 *     +  +  +  +      those. In a line of posts, a stretch is a side. In a line of rooms, it is
 *     |     |         a room.
 *     +--+--+--+
 */
#ifndef WALLBREAK_ART_H
#define WALLBREAK_ART_H

#include "puzzle/puzzle.h"
#include "read/rooms/glyphs.h"

typedef struct {
    const Span *lines; /* the first and the last are not blank */
    size_t count;
    bool checks_posts; /* they must be + or o. Without that, the walls have to tell the pitch */
    bool exits_count;
} ArtLines;

INTERNAL bool art_read(const Source *source, ArtLines lines, Puzzle *puzzle);

#endif
