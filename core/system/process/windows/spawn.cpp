#include "core/system/process/windows/spawn.hpp"

#include "core/system/process/command_line.hpp"
#include "core/system/process/native_spawn.hpp"
#include "core/system/windows/last_error.hpp"

#include <cstddef>

namespace cinque::native {
namespace {

struct StartedProcess {
    Handle process;
    Handle thread;
};

StartedProcess create_process(const Command& command, STARTUPINFOW& startup, DWORD flags) {
    const Path program = program_of(command).make_preferred();
    std::vector<std::string> words = command.arguments;
    words.insert(words.begin(), to_utf8(program));
    std::wstring line = to_path(join_command_line(words)).native();
    const BOOL inherits = (startup.dwFlags & STARTF_USESTDHANDLES) != 0 ? TRUE : FALSE;
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, inherits,
                        flags | CREATE_NEW_PROCESS_GROUP, nullptr,
                        command.folder.empty() ? nullptr : command.folder.c_str(), &startup,
                        &started)) {
        fail_to_start(program, last_error());
    }
    return {Handle(started.hProcess), Handle(started.hThread)};
}

} // namespace

Pipe open_pipe(const Path& program) {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (!CreatePipe(&reader, &writer, nullptr, 1U << 16U)) {
        fail_to_start(program, last_error());
    }
    return {Handle(reader), Handle(writer)};
}

Handle spawn(const Command& command, std::array<HANDLE, 3> streams, HANDLE job) {
    for (HANDLE stream : streams) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    // Without the list it would inherit the pipes of a child that another thread is starting.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    if (!InitializeProcThreadAttributeList(list, 1, 0, &size)) {
        fail_to_start(command.program, last_error());
    }
    const std::shared_ptr<void> list_owner(list, DeleteProcThreadAttributeList);
    if (!UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                   sizeof streams, nullptr, nullptr)) {
        fail_to_start(command.program, last_error());
    }

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = list;
    StartedProcess started =
        create_process(command, startup.StartupInfo,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED);
    if (!AssignProcessToJobObject(job, started.process.get())) {
        const std::error_code error = last_error();
        TerminateProcess(started.process.get(), 1);
        fail_to_start(command.program, error);
    }
    ResumeThread(started.thread.get());
    return std::move(started.process);
}

} // namespace cinque::native

void cinque::start_detached(const Command& command) {
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    native::create_process(command, startup, DETACHED_PROCESS);
}
