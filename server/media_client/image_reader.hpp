#pragma once

#include <stop_token>
#include <string>

#include "image/facts.hpp"
#include "image/picture.hpp"
#include "media_client/process_pool.hpp"

namespace vitrine {

/// Reads images: the built-in ones here, and all others in vitrine-media. A source is a built-in
/// name, or the absolute path of a file or of a folder of six faces. Any thread may call it. Calls
/// wait for the answer, and throw a Problem; one whose cause is Busy is not the file's fault.
class ImageReader {
public:
    /// A call in progress gives up once `stop` is requested.
    explicit ImageReader(MediaProcessPool& pool, std::stop_token stop = {})
        : pool_(pool), stop_(std::move(stop)) {}

    /// Decodes no more than it must.
    ImageFacts measure(const std::string& source) const;
    /// Decodes all of a still, so it throws whatever loading would.
    ImageFacts inspect(const std::string& source) const;

    /// A drawing is made just large enough to cover `shown`.
    Picture picture(const std::string& source, int max_side, PictureSize shown) const;
    Environment environment(const std::string& source, int max_side) const;
    /// Exactly this size: the middle of a picture or of an early frame, or the view ahead.
    Picture thumbnail(const std::string& source, PictureSize size) const;

private:
    struct Answer;

    Answer ask(const Message& request) const;
    Answer ask_once(const Message& request) const;

    MediaProcessPool& pool_;
    std::stop_token stop_;
};

}  // namespace vitrine
