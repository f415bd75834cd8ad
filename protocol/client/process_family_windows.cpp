#include <windows.h>

// These need windows.h before them.
#include <psapi.h>
#include <tlhelp32.h>

#include <fmt/core.h>

#include <array>
#include <span>
#include <system_error>

#include "protocol/client/process_family.h"

namespace pentad::client {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle own(HANDLE handle) {
    return {handle, &CloseHandle};
}

}  // namespace

std::string describeExit(std::int64_t nativeStatus) {
    constexpr DWORD kFirstException = 0xC000'0000;
    const auto status = DWORD(nativeStatus);
    if (status < kFirstException)
        return fmt::format("exited with status {}", status);
    return fmt::format("was ended by exception 0x{:X}{}", status,
                       status == STATUS_ACCESS_VIOLATION ? " (an access violation)"
                       : status == STATUS_STACK_OVERFLOW ? " (a stack overflow)"
                       : status == STATUS_DLL_NOT_FOUND  ? " (a missing DLL)"
                                                         : "");
}

// A job object holds the family, and the system kills it when the last handle closes.
struct ProcessFamily::State {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    DWORD child = 0;
};

ProcessFamily::ProcessFamily() : state_(std::make_unique<State>()) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof(limits)) == 0)
        throw std::system_error(int(GetLastError()), std::system_category(), "cannot create a job");
}

ProcessFamily::~ProcessFamily() = default;

void ProcessFamily::joinFromChild() const {}

void ProcessFamily::adopt(std::int64_t processId) {
    state_->child = DWORD(processId);
    const Handle process =
        own(OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, state_->child));
    AssignProcessToJobObject(state_->job.get(), process.get());
    setSuspended(false);
}

void ProcessFamily::kill() {
    TerminateJobObject(state_->job.get(), 1);
}

std::int64_t ProcessFamily::peakMemory() const {
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        std::array<ULONG_PTR, 63> more;
    } members{};
    QueryInformationJobObject(state_->job.get(), JobObjectBasicProcessIdList, &members,
                              sizeof(members), nullptr);
    std::int64_t bytes = 0;
    for (const ULONG_PTR id :
         std::span(&members.list.ProcessIdList[0], members.list.NumberOfProcessIdsInList)) {
        const Handle process =
            own(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, DWORD(id)));
        PROCESS_MEMORY_COUNTERS counters{};
        if (GetProcessMemoryInfo(process.get(), &counters, sizeof(counters)) != 0)
            bytes += std::int64_t(counters.PeakWorkingSetSize);
    }
    return bytes;
}

void ProcessFamily::setSuspended(bool suspended) {
    const Handle snapshot = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 entry{};
    entry.dwSize = sizeof(entry);
    for (BOOL found = Thread32First(snapshot.get(), &entry); found != 0;
         found = Thread32Next(snapshot.get(), &entry)) {
        if (entry.th32OwnerProcessID != state_->child)
            continue;
        const Handle thread = own(OpenThread(THREAD_SUSPEND_RESUME, FALSE, entry.th32ThreadID));
        (suspended ? SuspendThread : ResumeThread)(thread.get());
    }
}

// No process can leave its job, so there are no strays.
StrayReaper::StrayReaper() = default;
StrayReaper::~StrayReaper() = default;

}  // namespace pentad::client
