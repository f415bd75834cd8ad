#include "tools/common/journal.h"

#include <fmt/format.h>

#include <boost/interprocess/sync/file_lock.hpp>
#include <cerrno>
#include <system_error>
#include <vector>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/text_file.h"

namespace pentad {
namespace {

namespace fs = std::filesystem;

Json parseHeader(const std::string& line, JournalFormat format) {
    Json header = parseJsonOrDiscard(line);
    if (!header.is_object() || header.value("format", "") != format.name)
        throw InputError("this is not a {} file", format.name);
    if (const int version = header.at("version"); version > format.version)
        throw InputError("its version is {}, and this Pentad reads up to version {}", version,
                         format.version);
    return header;
}

// Returns the size of the whole lines.
std::uintmax_t readLines(const fs::path& path, JournalFormat format,
                         const Journal::OnHeader& onHeader, const Journal::OnPlacedLine& onLine) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw InputError("cannot read {}: {}", path.string(),
                         std::generic_category().message(errno));
    std::uintmax_t size = 0;
    int number = 1;
    for (std::string line; std::getline(file, line) && !file.eof(); ++number) {
        try {
            if (number == 1)
                onHeader(parseHeader(line, format));
            else if (!trimmed(line).empty())
                onLine(line, std::int64_t(size));
        } catch (const std::system_error&) {
            throw;
        } catch (const std::exception& error) {
            throw InputError("{}, line {}: {}", path.string(), number, error.what());
        }
        size += line.size() + 1;
    }
    if (size == 0)
        throw InputError("{}: this is not a {} file", path.string(), format.name);
    return size;
}

}  // namespace

void Journal::checkSameSettings(const Json& stored, const Json& wanted) {
    const Json before = stored.flatten();
    const Json now = wanted.flatten();
    Json all = before;
    all.update(now);
    std::vector<std::string> differences;
    for (const auto& item : all.items()) {
        const Json was = before.value(item.key(), Json());
        const Json is = now.value(item.key(), Json());
        if (was != is)
            differences.push_back(fmt::format("{} was {} and is now {}", item.key().substr(1),
                                              was.is_null() ? "not set" : toText(was),
                                              is.is_null() ? "not set" : toText(is)));
    }
    if (!differences.empty())
        throw InputError("this holds a run with other settings: {}", fmt::join(differences, "; "));
}

// The system releases the lock when the process ends, however it ends.
struct Journal::Lock {
    explicit Lock(const fs::path& journal) {
        const std::string path = journal.string() + ".lock";
        if (!std::ofstream(path, std::ios::app))
            throw std::system_error(errno, std::generic_category(), "cannot write " + path);
        held = boost::interprocess::file_lock(path.c_str());
        if (!held.try_lock())
            throw InputError("another run is writing {}", journal.string());
    }

    boost::interprocess::file_lock held;
};

void Journal::read(const fs::path& path, JournalFormat format, const OnHeader& onHeader,
                   const OnLine& onLine) {
    readLines(path, format, onHeader, [&](const std::string& line, auto) { onLine(line); });
}

void Journal::scan(const fs::path& path, JournalFormat format, const OnPlacedLine& onLine) {
    readLines(
        path, format, [](const Json& /*header*/) {}, onLine);
}

Journal::Journal(fs::path path, JournalFormat format, const Json& header, const OnHeader& onHeader,
                 const OnLine& onLine)
    : path_(std::move(path)), format_(format) {
    fs::create_directories(fs::absolute(path_).parent_path());
    lock_ = std::make_unique<Lock>(path_);
    Json wanted{{"format", format.name}, {"version", format.version}};
    wanted.update(parseJson(toText(header)));  // As it would be after storing.
    if (!fs::exists(path_))
        records::writeTextFile(path_, toText(wanted) + "\n");

    const auto check = [&](const Json& found) {
        checkSameSettings(found.at("settings"), wanted.at("settings"));
        onHeader(found);
    };
    const auto take = [&](const std::string& line, std::int64_t /*offset*/) { onLine(line); };
    fs::resize_file(path_, readLines(path_, format, check, take));
    file_.open(path_, std::ios::binary | std::ios::app);
}

Journal::~Journal() = default;

void Journal::append(std::string_view line) {
    if (!(file_ << line << '\n' << std::flush))
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
}

void Journal::replaceHeader(const Json& header) {
    Json wanted{{"format", format_.name}, {"version", format_.version}};
    wanted.update(header);
    std::ifstream old(path_, std::ios::binary);
    if (std::string first; std::getline(old, first) && first == toText(wanted))
        return;
    const fs::path draftPath = fs::path(path_) += ".part";
    std::ofstream draft(draftPath, std::ios::binary);
    draft << toText(wanted) << '\n';
    for (std::string line; std::getline(old, line) && !old.eof();)
        draft << line << '\n';
    draft.close();
    if (!draft || !old.eof())
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
    old.close();
    file_.close();
    fs::rename(draftPath, path_);
    file_.open(path_, std::ios::binary | std::ios::app);
}

}  // namespace pentad
