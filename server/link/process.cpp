#include "link/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

#include "base/descriptor.hpp"
#include "link/parent.hpp"

namespace vitrine {

Process::Process(const char* role, int socket, int memory, int output, const char* program) {
    // Copies above the two numbers that the child expects cannot be overwritten on the way there.
    constexpr const char* starting = "cannot start a child process";
    const Descriptor high_socket(fcntl(socket, F_DUPFD_CLOEXEC, child_memory + 1), starting);
    const Descriptor high_memory(fcntl(memory, F_DUPFD_CLOEXEC, child_memory + 1), starting);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, high_socket.get(), child_socket);
    posix_spawn_file_actions_adddup2(&actions, high_memory.get(), child_memory);
    posix_spawn_file_actions_addclosefrom_np(&actions, child_memory + 1);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    const std::array<char*, 3> arguments{
        program ? const_cast<char*>(program) : program_invocation_name, const_cast<char*>(role),
        nullptr};
    const int error = posix_spawn(&id_, program ? program : "/proc/self/exe", &actions, &attributes,
                                  arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), starting);
}

int Process::end() {
    if (!status_) {
        int status = 0;
        kill(id_, SIGKILL);
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        status_ = status;
    }
    return *status_;
}

}  // namespace vitrine
