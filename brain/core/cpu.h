#pragma once

#include <string_view>

// The hottest routines have a portable path and one with the processor's vector instructions, which
// give identical results. On x86-64 that path is compiled for AVX2 and BMI2, and chosen at run
// time, so that one executable serves every processor.
#ifdef __x86_64__
#define PENTAD_VECTORISED [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define PENTAD_VECTORISED [[gnu::flatten]]
#endif

namespace pentad {

enum class CpuPath { Portable, Vectorised };

#ifdef __x86_64__
constexpr std::string_view kVectorInstructions = "avx2";
#elif defined(__aarch64__)
constexpr std::string_view kVectorInstructions = "neon";
#elif defined(__wasm_simd128__)
constexpr std::string_view kVectorInstructions = "simd128";
#else
constexpr std::string_view kVectorInstructions = "portable";
#endif

inline CpuPath fastestCpuPath() {
#ifdef __x86_64__
    // All that PENTAD_VECTORISED names, and all that the compiler takes AVX2 to imply.
    if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
          __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
          __builtin_cpu_supports("avx") && __builtin_cpu_supports("sse4.2") &&
          __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("ssse3") &&
          __builtin_cpu_supports("sse3")))
        return CpuPath::Portable;
#endif
    return CpuPath::Vectorised;
}

constexpr std::string_view cpuPathName(CpuPath path) {
    return path == CpuPath::Vectorised ? kVectorInstructions : "portable";
}

inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

}  // namespace pentad
