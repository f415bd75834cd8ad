#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "tools/common/json.h"

namespace pentad {

struct JournalFormat {
    std::string_view name;
    int version;
};

// The record of a run that can be resumed: a line of JSON that gives the format, its version and
// the run's settings, then one line for each piece of finished work. A line counts once its end is
// written, so a crash or a full disk costs only the work in hand.
class Journal {
public:
    using OnHeader = std::function<void(const Json& header)>;
    using OnLine = std::function<void(const std::string& line)>;

    // Reads a journal, even one that is being written. A fault in it, or an exception from a
    // callback, becomes an InputError that names the file and the line.
    static void read(const std::filesystem::path& path, JournalFormat format,
                     const OnHeader& onHeader, const OnLine& onLine);

    // The same, for a reader that will come back to a line at its offset in the file.
    using OnPlacedLine = std::function<void(const std::string& line, std::int64_t offset)>;
    static void scan(const std::filesystem::path& path, JournalFormat format,
                     const OnPlacedLine& onLine);

    // Starts a journal with `header`, or reads the existing one in order to go on with it. Throws
    // InputError if its "settings" differ from the header's, or if another run is writing it.
    Journal(std::filesystem::path path, JournalFormat format, const Json& header,
            const OnHeader& onHeader, const OnLine& onLine);
    ~Journal();

    void append(std::string_view line);

    // In one step, and under this version. If it fails, the journal stays as it was.
    void replaceHeader(const Json& header);

    // Throws an InputError that names each difference.
    static void checkSameSettings(const Json& stored, const Json& wanted);

private:
    struct Lock;

    std::filesystem::path path_;
    JournalFormat format_;
    std::unique_ptr<Lock> lock_;
    std::ofstream file_;
};

}  // namespace pentad
