#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
    setenv("RC_PARAMS", "seed=1", 0);  // Properties see the same cases on every run.
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
