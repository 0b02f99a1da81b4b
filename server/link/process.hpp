#pragma once

#include <sys/types.h>

#include <optional>

namespace vitrine {

/// A program started for a role, with no descriptors but the standard ones and its link. It is
/// killed when this object goes and, if it makes a Parent, when the thread that started it ends.
class Process {
public:
    /// What it prints goes to `output`. With no `program` it is the running one, even after an
    /// upgrade has replaced its file.
    Process(const char* role, int socket, int memory, int output, const char* program = nullptr);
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
