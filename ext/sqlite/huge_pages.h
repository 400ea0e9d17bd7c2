/* Asks Linux to back a very large block with huge pages. */
#ifndef WALLBREAK_HUGE_PAGES_H
#define WALLBREAK_HUGE_PAGES_H

#include "base/platform.h"

/* The system takes about 0.1 s to reclaim a gigabyte of small pages, and an interrupted call must
 * wait for that. Huge pages are reclaimed several times as fast. The block may be NULL. */
INTERNAL void ask_for_huge_pages(void *block, size_t size);

#endif
