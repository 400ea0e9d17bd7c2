#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier, cert-dcl*): glibc hides dladdr */
#endif

#include "sqlite/pin.h"

#if defined(SQLITE_CORE)
void pin_library(void) {}
#elif defined(_WIN32)
/* windows.h would take hundreds of names from the amalgamation. */
__declspec(dllimport) int __stdcall GetModuleHandleExW(unsigned long flags, const void *name,
                                                       void **module);

void pin_library(void) {
    enum { PIN = 1, FROM_ADDRESS = 4 };
    static const char inside = 0;
    void *module = NULL;
    GetModuleHandleExW(PIN | FROM_ADDRESS, &inside, &module);
}
#else
#include <dlfcn.h>

void pin_library(void) {
    static const char inside = 0;
    Dl_info library;
    if (dladdr(&inside, &library))
        dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
}
#endif
