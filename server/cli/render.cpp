#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "cli/preset_scene.hpp"
#include "cli/settings.hpp"
#include "cli/terminal_log.hpp"
#include "image/encode.hpp"
#include "loaders/native/text.hpp"
#include "media_client/timed_sound.hpp"
#include "render/black_picture.hpp"
#include "render/display/display.hpp"
#include "render/offline_renderer.hpp"

namespace vitrine {
namespace {

enum class FileFormat { Png, Jpeg, Video };

FileFormat format_of(const std::string& output) {
    const std::string extension = lower_case(std::filesystem::path(output).extension().native());
    if (output == "-" || extension == ".y4m") return FileFormat::Video;
    if (extension == ".png") return FileFormat::Png;
    if (extension == ".jpg" || extension == ".jpeg") return FileFormat::Jpeg;
    throw UsageError(
        fmt::format("cannot tell how to write {}: name a .png, .jpg or .y4m file, or use `-o - | "
                    "ffmpeg -i - FILE`",
                    quote(output)));
}

/// Opened at the first write, so that an effect that fails leaves an earlier file as it was.
class OutputFile {
public:
    explicit OutputFile(std::string path) : path_(std::move(path)) {
        if (path_ != "-") return;
        if (isatty(STDOUT_FILENO)) {
            throw UsageError("`-o -` writes video; pipe it into a program: | ffmpeg -i - out.mp4");
        }
        // What a plugin prints must not land in the video.
        file_.reset(fdopen(dup(STDOUT_FILENO), "w"));
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }

    void write(const std::string& bytes) {
        if (!file_) file_.reset(std::fopen(path_.c_str(), "w"));
        if (!file_ || std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1 ||
            std::fflush(file_.get()) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + path_);
        }
    }

private:
    std::string path_;
    std::unique_ptr<FILE, int (*)(FILE*)> file_{nullptr, std::fclose};
};

void show_progress(int done, int frames) {
    if (frames == 1 || !isatty(STDERR_FILENO)) return;
    fmt::print(stderr, "\rFrame {} of {}{}", done, frames, done == frames ? "\n" : "");
}

/// One frame of an effect with a memory is its first, whatever the time.
void hint_at_frames(const RenderOptions& options) {
    if (options.frames > 1 || options.time <= 0) return;
    fmt::print(
        stderr,
        "This effect builds on its earlier frames, so --time alone may show only its start. To "
        "run it up to that time, give `--frames {:.0f}` instead.\n",
        options.time * options.fps + 1);
}

void put_reading(SignalTable& table, const SoundReading& reading) {
    for (const auto& [name, level] : reading.signals()) {
        table.put(name, level, std::nullopt, reading.sound.instant);
    }
    table.put_sound(&reading.sound);
}

void print_notices(Pulse& pulse, const EffectFiles& files, const EffectInfo& info,
                   const Picture& picture, double time) {
    std::vector<std::string> notices = info.notices;
    notices.push_back(explain_black(pulse, files, info, picture, time));
    for (const std::string& notice : notices) {
        if (!notice.empty()) fmt::print(stderr, "Note: {}\n", printable(notice));
    }
}

}  // namespace

int run_render(const RenderOptions& options) {
    const FileFormat format = format_of(options.output);
    OutputFile output(options.output);
    const bool preset = is_preset_path(options.effect);
    if (preset && !options.settings.empty())
        throw UsageError("--set is for one effect; a preset has its values in its file");
    EffectFiles files;
    if (!preset) files = find_effect(options.effect, options.data, options.folders);
    use_uploaded_fonts(options.data + "/fonts", 0);
    const auto display = open_headless();
    Pulse pulse{};
    OfflineRenderer offline =
        preset ? OfflineRenderer(pulse, preset_scene(options.effect, options.data, options.folders))
               : OfflineRenderer(pulse, options.effect, files, Mapping::InPlace);
    apply_settings(offline, options.settings);
    if (!preset && offline.info().stateful) hint_at_frames(options);
    std::optional<TimedSound> sound;
    if (options.audio) sound.emplace(*options.audio);

    for (int frame = 0; frame < options.frames; ++frame) {
        const double time = options.time + frame / options.fps;
        if (sound) put_reading(offline.signals(), sound->at(time));
        const Surface& picture = offline.draw(time, options.size);
        if (format == FileFormat::Video) {
            if (frame == 0)
                output.write(y4m_header(options.size.width, options.size.height, options.fps));
            output.write(y4m_frame(picture.read()));
        } else if (frame == options.frames - 1) {
            output.write(format == FileFormat::Png ? encode_png(picture.read())
                                                   : encode_jpeg(picture.read(), 92));
        }
        show_progress(frame + 1, options.frames);
        if (!preset && frame == options.frames - 1)
            print_notices(pulse, files, offline.info(), picture.read(), time);
    }
    return 0;
}

}  // namespace vitrine
