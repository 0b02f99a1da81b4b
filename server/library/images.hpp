#pragma once

#include <functional>
#include <map>

#include "base/change_feed.hpp"
#include "library/facts_cache.hpp"
#include "library/free_name.hpp"
#include "library/guest_code.hpp"
#include "library/live_sources.hpp"
#include "media_client/image_reader.hpp"
#include "show/param.hpp"
#include "store/data_folder.hpp"
#include "store/image_files.hpp"

namespace vitrine {

struct KnownImage {
    std::string name;
    ImageSource source;
    bool builtin = false;
    bool faces = false;  ///< the source is a folder of six files
    std::uint64_t bytes = 0;
    ImageFacts facts;
    std::string error;  ///< why a file that someone copied in is of no use

    bool serves(ParamType type) const {
        return type == ParamType::Image ? facts.image : facts.environment;
    }
};

Json image_json(const KnownImage& image);

/// The built-in images and the users' own, videos among them. It decodes nothing itself. Any thread
/// may call it, calls may wait for vitrine-media, and failures throw a Problem.
class Images {
public:
    using Approval = std::function<void(const ImageFacts&)>;
    using PieceReader = std::function<void(const std::function<void(std::string_view)>&)>;

    Images(DataFolder& folder, const LiveSources& sources, GuestCode& guest_code,
           ChangeFeed& changes)
        : folder_(folder),
          sources_(sources),
          guest_code_(guest_code),
          changes_(changes),
          files_(folder.path()),
          facts_(folder.path()) {}

    /// The list, as the API gives it.
    Json json();
    /// Whatever an image parameter may name but `@below`, so a live source too.
    std::optional<KnownImage> find(const std::string& name);
    /// NotFound if there is none.
    KnownImage get(const std::string& name);
    /// A JPEG file.
    std::string thumbnail(const std::string& name);
    /// A PNG file of a built-in image, which has none of its own. Of an environment, the view
    /// ahead.
    std::string builtin_file(const KnownImage& image) const;

    /// Stores one file, or six faces if `file` is empty, once it has been found sound and `approve`
    /// has not thrown.
    KnownImage put(const std::string& name, std::string_view file,
                   const std::vector<FaceFile>& faces, const Approval& approve,
                   WhenTaken when_taken = WhenTaken::Replace);
    /// The same for a file that `read` hands over a piece at a time. `length` is 0 if not known.
    KnownImage put_streamed(const std::string& name, std::uint64_t length, const PieceReader& read,
                            const Approval& approve, WhenTaken when_taken = WhenTaken::Replace);
    /// The same for a file or a folder that lies in the images' folder already.
    KnownImage put_staged(const std::string& wanted, const TemporaryPath& staged,
                          const Approval& approve, WhenTaken when_taken = WhenTaken::Replace);
    void remove(const std::string& name);

    /// Makes calls that wait for vitrine-media give up, now and from now on.
    void stop() { stopping_.request_stop(); }

private:
    /// Of one version of an image.
    struct Remembered {
        std::string version;
        std::string error;
        std::string thumbnail;
    };

    KnownImage guest_code_entry() const;
    KnownImage known(const StoredImage& stored);
    Remembered remembered(const KnownImage& image);

    DataFolder& folder_;
    const LiveSources& sources_;
    GuestCode& guest_code_;
    ChangeFeed& changes_;
    ImageFiles files_;
    FactsCache facts_;
    std::stop_source stopping_;
    MediaProcessPool processes_;
    ImageReader reader_{processes_, stopping_.get_token()};
    /// One image is decoded at a time, and one measured, which bounds the memory.
    std::mutex decoding_;
    std::mutex measuring_;
    std::mutex mutex_;  ///< guards remembered_
    std::map<std::string, Remembered> remembered_;
};

}  // namespace vitrine
