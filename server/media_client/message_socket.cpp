#include "media_client/message_socket.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <array>

namespace vitrine {

void MessageSocket::send(const Message& message) {
    const std::string bytes = encode_message(message);
    for (std::string_view rest = bytes; !rest.empty() && !closed_;) {
        const ssize_t count = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        closed_ = count < 0 && errno != EINTR;
        rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

std::optional<Message> MessageSocket::receive(double seconds) {
    for (;;) {
        if (std::optional<Message> message = reader_.next()) return message;
        pollfd watched{socket_.get(), POLLIN};
        if (closed_ || poll(&watched, 1, static_cast<int>(seconds * 1000)) <= 0)
            return std::nullopt;
        std::array<char, 32768> bytes{};
        const ssize_t count = recv(socket_.get(), bytes.data(), bytes.size(), 0);
        closed_ = count <= 0;
        if (count > 0) reader_.feed({bytes.data(), static_cast<std::size_t>(count)});
    }
}

}  // namespace vitrine
