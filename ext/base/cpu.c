#include "base/cpu.h"

#ifdef WALLBREAK_AVX2
#include <cpuid.h>
#include <stdatomic.h>

/* The CPU must have the instructions, and the system must save their registers. The compilers' own
 * test for that needs a runtime library that not every toolchain has. */
static bool can_run_avx2(void) {
    enum { FEATURES = 1, MORE_FEATURES = 7, SAVES_XMM_AND_YMM = 6 };
    const unsigned wanted = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    if (!__get_cpuid(FEATURES, &eax, &ebx, &ecx, &edx) || (ecx & wanted) != wanted) return false;
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & SAVES_XMM_AND_YMM) == SAVES_XMM_AND_YMM &&
           __get_cpuid_count(MORE_FEATURES, 0, &eax, &ebx, &ecx, &edx) && ebx & bit_AVX2;
}

/* The answer is kept, since asking takes microseconds in a virtual machine. */
Isa isa_detect(void) {
    static atomic_int known = -1;
    if (known < 0) known = can_run_avx2() ? ISA_AVX2 : ISA_PORTABLE;
    return (Isa)known;
}
#elif defined(WALLBREAK_NEON)
Isa isa_detect(void) { return ISA_NEON; }
#elif defined(WALLBREAK_SIMD128)
Isa isa_detect(void) { return ISA_SIMD128; }
#else
Isa isa_detect(void) { return ISA_PORTABLE; }
#endif
