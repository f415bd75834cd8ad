#pragma once

#include <string_view>

// One executable serves every processor: the hottest routines are compiled a second time for AVX2
// and BMI2, and chosen at run time. Both paths give identical results.
#if defined(__GNUC__) && defined(__x86_64__)
#define PENTAD_HAS_AVX2_PATH
#define PENTAD_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define PENTAD_AVX2
#endif

namespace pentad {

enum class CpuPath { Portable, Avx2 };

inline CpuPath fastestCpuPath() {
#ifdef PENTAD_HAS_AVX2_PATH
    // All that PENTAD_AVX2 names, and all that the compiler takes AVX2 to imply.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
        __builtin_cpu_supports("avx") && __builtin_cpu_supports("sse4.2") &&
        __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("ssse3") &&
        __builtin_cpu_supports("sse3"))
        return CpuPath::Avx2;
#endif
    return CpuPath::Portable;
}

constexpr std::string_view cpuPathName(CpuPath path) {
    return path == CpuPath::Avx2 ? "avx2" : "portable";
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

}  // namespace pentad
