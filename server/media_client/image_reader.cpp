#include "media_client/image_reader.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "image/builtin.hpp"
#include "image/formats.hpp"
#include "image/thumbnail.hpp"
#include "link/message.hpp"
#include "link/shared_memory.hpp"

namespace vitrine {
namespace {

constexpr double most_reading_seconds = 60;

/// They lie one after another in the memory, which is then emptied.
std::vector<Picture> take_pictures(const Json& sizes, int memory) {
    std::vector<Picture> pictures;
    off_t offset = 0;
    for (const Json& size : sizes) {
        Picture picture = blank_picture(read_int(size.at(0), "width", 1, max_output_side),
                                        read_int(size.at(1), "height", 1, max_output_side));
        const ssize_t count = pread(memory, picture.pixels.data(), picture.pixels.size(), offset);
        if (count != std::ssize(picture.pixels)) refuse_for_memory();
        offset += count;
        pictures.push_back(std::move(picture));
    }
    if (ftruncate(memory, 0) != 0) refuse_for_memory();
    return pictures;
}

}  // namespace

struct ImageReader::Answer {
    Json head;
    std::vector<Picture> pictures;
};

ImageReader::Answer ImageReader::ask_once(const Message& request) const {
    std::unique_ptr<MediaProcess> process = pool_.take();
    process->send(request);
    std::optional<Message> reply = process->await(most_reading_seconds, stop_);
    if (!reply && stop_.stop_requested())
        throw Problem(Cause::Busy, "the picture is no longer wanted");
    if (!reply) {
        throw Problem(Cause::WrongValue,
                      fmt::format("the file is still not read after {} seconds; save it in a "
                                  "simpler form, or smaller",
                                  most_reading_seconds));
    }
    const Json sizes = reply->head.value("pictures", Json::array());
    Answer answer{std::move(reply->head), take_pictures(sizes, process->memory())};
    pool_.give_back(std::move(process));
    return answer;
}

ImageReader::Answer ImageReader::ask(const Message& request) const {
    constexpr int most_tries = 3;
    for (int tries = 1;; ++tries) {
        try {
            return ask_once(request);
        } catch (const MediaInterrupted&) {
            if (tries == most_tries) throw;
        } catch (const std::bad_alloc&) {
            refuse_for_memory();
        }
    }
}

ImageFacts ImageReader::measure(const std::string& source) const {
    if (const auto facts = builtin_facts(source)) return *facts;
    return ask({{{"type", "measure"}}, source}).head.at("facts");
}

ImageFacts ImageReader::inspect(const std::string& source) const {
    return ask({{{"type", "inspect"}}, source}).head.at("facts");
}

Picture ImageReader::picture(const std::string& source, int max_side, PictureSize shown) const {
    if (builtin_facts(source)) return builtin_picture(source, max_side);
    const Json head{{"type", "picture"},
                    {"max_side", max_side},
                    {"width", shown.width},
                    {"height", shown.height}};
    return std::move(ask({head, source}).pictures.at(0));
}

Environment ImageReader::environment(const std::string& source, int max_side) const {
    if (builtin_facts(source)) return builtin_environment(source, max_side);
    Answer answer = ask({{{"type", "environment"}, {"max_side", max_side}}, source});
    Environment faces;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        faces[face] = std::move(answer.pictures.at(face));
    }
    return faces;
}

Picture ImageReader::thumbnail(const std::string& source, PictureSize size) const {
    if (const auto facts = builtin_facts(source)) {
        const int side = 2 * std::max(size.width, size.height);
        return facts->image ? thumbnail_of(builtin_picture(source, side), size)
                            : thumbnail_of(builtin_environment(source, side), size);
    }
    const Json head{{"type", "thumbnail"}, {"width", size.width}, {"height", size.height}};
    return std::move(ask({head, source}).pictures.at(0));
}

}  // namespace vitrine
