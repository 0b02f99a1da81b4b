#pragma once

// All that the program sees of vitrine-text.so. Its functions throw std::runtime_error.

#include <vitrine/text.h>

#include <memory>
#include <string>
#include <vector>

struct vitrine_text_layout {
    virtual ~vitrine_text_layout() = default;

    virtual const vitrine_text_metrics& metrics() const = 0;
    virtual void paint(const vitrine_text_area& area) const = 0;
};

namespace vitrine {

struct FontNames {
    std::string family;
    std::string style;
};

/// For one thread.
class Typesetter {
public:
    /// From now on the uploaded fonts are those that this folder holds now.
    virtual void read_fonts(const std::string& folder) = 0;
    virtual std::unique_ptr<vitrine_text_layout> lay_out(const vitrine_text_spec& spec) = 0;

    /// Sorted, and without the uploaded fonts.
    virtual std::vector<std::string> installed_families() = 0;
    /// Throws what is wrong with the file.
    virtual FontNames examine_font(const std::string& path) = 0;

protected:
    ~Typesetter() = default;
};

}  // namespace vitrine

/// The module's one symbol. The typesetter lasts as long as the process.
extern "C" __attribute__((visibility("default"))) vitrine::Typesetter* vitrine_typesetter();
