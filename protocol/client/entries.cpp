#include "protocol/client/entries.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::client {
namespace {

namespace fs = std::filesystem;

constexpr int kMostFiles = 100'000;

// `.exe`, but nothing for `pbrain-v1.2`.
std::string extensionOf(const fs::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    return extension.size() > 1 && std::isalpha(static_cast<unsigned char>(extension[1])) != 0
               ? extension
               : "";
}

std::string withoutExtension(const fs::path& file) {
    const std::string text = file.generic_string();
    return text.substr(0, text.size() - extensionOf(file).size());
}

bool isScript(const fs::path& file) {
    constexpr std::array kExtensions{".py", ".jar", ".js", ".sh", ".pl", ".rb", ".lua"};
    return std::ranges::count(kExtensions, extensionOf(file)) > 0;
}

// A doubtful file is a script or has lost its permission, or is only the source of a program.
enum class Fitness { None, Doubtful, Runnable };

Fitness fitnessOf(const fs::path& file, bool isNamedAsProgram) {
    const std::string extension = extensionOf(file);
    if (extension == ".exe")
        return Fitness::Runnable;
    if (extension == ".so" || extension == ".o")
        return Fitness::None;
    std::string start(4, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const bool isCode = start.starts_with("#!") || start == "\177ELF";
    const bool mayRun = (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    if (mayRun && (isCode || extension.empty()))
        return Fitness::Runnable;
    return isCode || isScript(file) || (isNamedAsProgram && extension.empty()) ? Fitness::Doubtful
                                                                               : Fitness::None;
}

// What one entrant has handed in: a subfolder, or files that differ only by their extensions.
struct Submission {
    Fitness fitness = Fitness::None;
    std::vector<fs::path> files;  // The fittest.

    void add(const fs::path& file, Fitness itsFitness) {
        if (itsFitness > fitness)
            *this = {itsFitness, {}};
        if (itsFitness == fitness && fitness != Fitness::None)
            files.push_back(file);
    }
};

std::map<std::string, Submission> submissionsIn(const fs::path& folder, std::string_view prefix) {
    std::map<std::string, Submission> submissions;
    int count = 0;
    for (fs::recursive_directory_iterator
             item(folder, fs::directory_options::skip_permission_denied),
         end;
         item != end; ++item) {
        if (++count > kMostFiles)
            throw InputError("{} holds more than {} files", folder.string(), kMostFiles);
        const fs::path path = item->path().lexically_relative(folder);
        const std::string name = lowerCase(path.filename().string());
        std::error_code ignored;
        if (name.starts_with('.') || name == "__macosx") {
            item.disable_recursion_pending();
        } else if (item.depth() == 0 && item->is_directory(ignored)) {
            submissions[path.string()];
        } else if (name.starts_with(prefix) && item->is_regular_file(ignored)) {
            const Fitness fitness = fitnessOf(item->path(), !prefix.empty());
            if (fitness != Fitness::None || !prefix.empty())
                submissions[item.depth() == 0 ? withoutExtension(path) : path.begin()->string()]
                    .add(path, fitness);
        }
    }
    return submissions;
}

// The shortest start of the path that no other shares.
std::string nameAmong(const fs::path& path, const std::vector<fs::path>& all) {
    std::string name;
    for (const fs::path& part : fs::path(withoutExtension(path))) {
        name.append(name.empty() ? "" : "/").append(part.string());
        const auto isSharedBy = [&](const fs::path& other) {
            return other != path && (withoutExtension(other) + "/").starts_with(name + "/");
        };
        if (std::ranges::none_of(all, isSharedBy))
            return name;
    }
    return path.generic_string();
}

}  // namespace

Entries findEntries(const std::string& folder, std::string_view prefix,
                    const std::string& launcher) {
    if (!fs::is_directory(folder))
        throw InputError("there is no folder {}", folder);
    const fs::path root = fs::canonical(folder);
    const std::string kind = prefix.empty() ? "program" : fmt::format("{}* program", prefix);
    Entries entries;
    std::vector<fs::path> paths;
    for (const auto& [owner, submission] : submissionsIn(root, prefix)) {
        paths.insert(paths.end(), submission.files.begin(), submission.files.end());
        if (submission.files.empty())
            entries.warnings.push_back(
                oneLine(fmt::format("{} is not entered: it has no {}.", owner, kind)));
    }
    if (paths.empty())
        throw InputError("there is no {} in {} or its subfolders", kind, folder);
    std::ranges::sort(paths);

    const bool isWine =
        !launcher.empty() &&
        fs::path(commandWords(launcher).front()).filename().string().starts_with("wine");
    for (const fs::path& path : paths) {
        const fs::path file = root / path;
        entries.programs.push_back(
            {nameAmong(path, paths),
             path.generic_string(),
             {.command = isWine && !isWindowsProgram(file.string()) ? "" : launcher,
              .directory = file.parent_path().string(),
              .file = file.string()}});
    }
    return entries;
}

std::string launcherAdvice([[maybe_unused]] const Launch& launch) {
#ifndef _WIN32
    if (launch.command.empty() && isWindowsProgram(launch.file))
        return "; a Windows program needs --launcher wine";
#endif
    return "";
}

std::string programName(const Launch& launch) {
    const std::vector<std::string> words = launch.words();
    const auto found = std::ranges::find_if(words, [](const fs::path& word) {
        return lowerCase(word.filename().string()).starts_with("pbrain-") || isScript(word) ||
               isWindowsProgram(word.string());
    });
    return withoutExtension(fs::path(found == words.end() ? words.front() : *found).filename());
}

}  // namespace pentad::client
