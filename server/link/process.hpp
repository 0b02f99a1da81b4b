#pragma once

#include <sys/types.h>

#include <optional>

namespace vitrine {

/// This program, started again for a role, with no descriptors but the standard ones and its link.
/// It is killed when this object goes, or the thread that made it ends.
class Process {
public:
    /// What it prints goes to `output`.
    Process(const char* role, int socket, int memory, int output);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    pid_t id() const { return id_; }
    /// Kills it if need be, and gives its status as waitpid does.
    int end();

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

}  // namespace vitrine
