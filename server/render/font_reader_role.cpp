#include <unistd.h>

#include <future>

#include "link/message.hpp"
#include "link/parent.hpp"
#include "loaders/native/text.hpp"
#include "render/roles.hpp"

namespace vitrine {
namespace {

Json answer_about_fonts(const Message& request) {
    Typesetter& pango = typesetter();
    if (request.head.at("type") == "list") return {{"families", pango.installed_families()}};
    try {
        const FontNames names = pango.examine_font(request.blob);
        return {{"family", names.family}, {"style", names.style}};
    } catch (const std::runtime_error& error) {
        throw Problem(Cause::WrongValue, error.what());
    }
}

}  // namespace

void run_font_reader() {
    Parent parent;
    std::promise<Message> asked;
    parent.listen([&asked](Message message) { asked.set_value(std::move(message)); });
    const Message request = asked.get_future().get();
    try {
        parent.answer(request.head.at("ask"), {answer_about_fonts(request)});
    } catch (const Problem& problem) {
        parent.refuse(request.head.at("ask"), problem);
    }
    // The parent ends this process.
    for (;;) {
        pause();
    }
}

}  // namespace vitrine
