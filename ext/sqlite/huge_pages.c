#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier, cert-dcl*): glibc hides madvise */
#endif

#include "sqlite/huge_pages.h"

#ifdef __linux__
#include <sys/mman.h>

/* A search may touch only a corner of a block, so a smaller one is left as it is. The system is
 * free to refuse. */
void ask_for_huge_pages(void *block, size_t size) {
    enum { HUGE_PAGE = 2 << 20, LEAST_SIZE = 256 << 20 };
    if (!block || size < LEAST_SIZE) return;
    const size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    (void)madvise((uint8_t *)block + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE,
                  MADV_HUGEPAGE);
}
#else
void ask_for_huge_pages(void *block, size_t size) { (void)block, (void)size; }
#endif
