#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <system_error>
#include <vector>

#include "protocol/client/process_family.h"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace pentad::client {
namespace {

std::vector<pid_t> childrenOf(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code error;
    std::filesystem::directory_iterator thread("/proc/" + std::to_string(parent) + "/task", error);
    for (; !error && thread != std::filesystem::directory_iterator(); thread.increment(error)) {
        std::ifstream list(thread->path() / "children");
        for (pid_t child = 0; list >> child;)
            children.push_back(child);
    }
    return children;
}

std::int64_t peakMemoryOfTree(pid_t process) {
    std::int64_t bytes = 0;
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string line; bytes == 0 && std::getline(status, line);)
        if (line.starts_with("VmHWM:"))
            bytes = std::stoll(line.substr(line.find(':') + 1)) * 1024;
    for (const pid_t child : childrenOf(process))
        bytes += peakMemoryOfTree(child);
    return bytes;
}

// A shell that leads a new process group and waits on its input. When that closes, as it does
// however we end, the shell kills its whole group.
pid_t spawnSentinel(int input) {
    std::string shell = "/bin/sh";
    std::string flag = "-c";
    std::string script = "trap '' HUP INT TERM; read line; kill -s KILL 0";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), script.data(), nullptr};
    const std::array<char*, 1> environment{};

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t sentinel = 0;
    const int error = posix_spawn(&sentinel, shell.c_str(), &files, &attributes, arguments.data(),
                                  environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start " + shell);
    return sentinel;
}

void adoptOrphans([[maybe_unused]] bool adopt) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, long{adopt});
#endif
}

// Empty for a signal that seldom ends a program.
std::string_view meaningOf(int signal) {
    static const std::map<int, std::string_view> meanings{
        {SIGABRT, "SIGABRT, it aborted"},
        {SIGBUS, "SIGBUS, a bad memory access"},
        {SIGFPE, "SIGFPE, an arithmetic error"},
        {SIGHUP, "SIGHUP"},
        {SIGILL, "SIGILL, an illegal instruction"},
        {SIGINT, "SIGINT"},
        {SIGKILL, "SIGKILL"},
        {SIGPIPE, "SIGPIPE, a broken pipe"},
        {SIGSEGV, "SIGSEGV, a segmentation fault"},
        {SIGSYS, "SIGSYS, a bad system call"},
        {SIGTERM, "SIGTERM"},
        {SIGTRAP, "SIGTRAP"},
        {SIGXCPU, "SIGXCPU, the limit of processor time"},
        {SIGXFSZ, "SIGXFSZ, the limit of file size"}};
    const auto found = meanings.find(signal);
    return found == meanings.end() ? "" : found->second;
}

}  // namespace

std::string describeExit(std::int64_t nativeStatus) {
    constexpr int kSignalledInShell = 128;
    const int status = int(nativeStatus);
    const int signal =
        WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - kSignalledInShell;
    const std::string_view meaning = meaningOf(signal);
    const std::string name = meaning.empty() ? fmt::format("signal {}", signal)
                                             : fmt::format("signal {} ({})", signal, meaning);
    if (WIFSIGNALED(status))
        return "was killed by " + name;
    return fmt::format("exited with status {}{}", WEXITSTATUS(status),
                       meaning.empty() ? "" : ", as a shell or launcher does after " + name);
}

struct ProcessFamily::State {
    std::array<int, 2> lifeline{};
    pid_t group = 0;
    pid_t child = 0;
};

ProcessFamily::ProcessFamily() : state_(std::make_unique<State>()) {
    std::signal(SIGPIPE, SIG_IGN);  // Writing to a child that has gone is an error like any other.
    if (pipe(state_->lifeline.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot create a pipe");
    fcntl(state_->lifeline[1], F_SETFD, FD_CLOEXEC);
    state_->group = spawnSentinel(state_->lifeline[0]);
    close(state_->lifeline[0]);
}

ProcessFamily::~ProcessFamily() {
    ::kill(-state_->group, SIGKILL);
    close(state_->lifeline[1]);
    while (waitpid(-state_->group, nullptr, 0) > 0 || errno == EINTR) {
    }
}

void ProcessFamily::joinFromChild() const {
    setpgid(0, state_->group);
    std::signal(SIGPIPE, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // In case it leaves the group.
#endif
#ifdef CLOSE_RANGE_CLOEXEC
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);  // Our open files are not for it.
#endif
}

void ProcessFamily::adopt(std::int64_t processId) {
    state_->child = pid_t(processId);
}

void ProcessFamily::kill() {
    ::kill(-state_->group, SIGKILL);
}

std::int64_t ProcessFamily::peakMemory() const {
    return peakMemoryOfTree(state_->child);
}

void ProcessFamily::setSuspended(bool suspended) {
    ::kill(state_->child, suspended ? SIGSTOP : SIGCONT);
}

StrayReaper::StrayReaper() {
    adoptOrphans(true);
}

StrayReaper::~StrayReaper() {
    for (auto strays = childrenOf(getpid()); !strays.empty(); strays = childrenOf(getpid())) {
        for (const pid_t stray : strays) {
            ::kill(stray, SIGKILL);
            waitpid(stray, nullptr, 0);
        }
    }
    adoptOrphans(false);
}

}  // namespace pentad::client
