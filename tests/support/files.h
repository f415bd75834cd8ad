#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <random>
#include <string>

#include "protocol/basics/input_error.h"
#include "protocol/records/text_file.h"

namespace pentad::test {

// A folder that is removed with all that is in it.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(root_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    std::string path(const std::string& name) const { return (root_ / name).string(); }
    std::string read(const std::string& name) const { return records::readTextFile(path(name)); }
    std::string write(const std::string& name, std::string_view text) const {
        records::writeTextFile(path(name), text);
        return path(name);
    }

private:
    std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                  ("pentad-test-" + std::to_string(std::random_device()()));
};

// Other people's games and positions are not part of the project. Their tests are skipped unless
// PENTAD_TEST_DATA names the folder that holds them.
class WithOutsideData : public testing::Test {
protected:
    void SetUp() override {
        const char* folder = std::getenv("PENTAD_TEST_DATA");
        if (folder == nullptr || *folder == '\0')
            GTEST_SKIP() << "PENTAD_TEST_DATA is not set, or empty";
        folder_ = folder;
    }

    std::filesystem::path data(const std::string& name) const { return folder_ / name; }

private:
    std::filesystem::path folder_;
};

inline auto isRefusedWith(const std::string& cause) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

}  // namespace pentad::test
