#pragma once

#ifdef _OPENMP
#include <omp.h>
#endif

// Without OpenMP its pragmas are passed over, and every search runs on its caller's thread.
namespace pentad {

#ifdef _OPENMP
constexpr bool kHasThreads = true;

inline int threadNumber() {
    return omp_get_thread_num();
}
#else
constexpr bool kHasThreads = false;

inline int threadNumber() {
    return 0;
}
#endif

}  // namespace pentad
