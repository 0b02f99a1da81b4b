#include "text/font_file.hpp"

#include <fontconfig/fontconfig.h>
// This one needs the one above.
#include <fontconfig/fcfreetype.h>

#include <fstream>
#include <sstream>

#include "text/owned.hpp"

namespace vitrine {
namespace {

constexpr const char* cut_short = "the font is cut short; copy or download it again";

std::uint64_t big_endian(const std::string& bytes, std::size_t at, std::size_t length) {
    if (at + length > bytes.size()) throw std::runtime_error(cut_short);
    std::uint64_t number = 0;
    for (const unsigned char byte : bytes.substr(at, length)) {
        number = number << 8 | byte;
    }
    return number;
}

/// FreeType passes over a table that reaches beyond the file's end without a word. The offsets are
/// those of OpenType's table directory.
void require_whole_tables(const std::string& bytes, std::size_t directory) {
    const std::size_t tables = big_endian(bytes, directory + 4, 2);
    for (std::size_t i = 0; i < tables; ++i) {
        const std::size_t record = directory + 12 + 16 * i;
        if (big_endian(bytes, record + 8, 4) + big_endian(bytes, record + 12, 4) > bytes.size()) {
            throw std::runtime_error(cut_short);
        }
    }
}

void require_whole_font(const std::string& bytes) {
    constexpr std::size_t max_faces = 64;
    const std::string tag = bytes.substr(0, 4);
    if (tag == "ttcf") {
        const std::size_t faces = big_endian(bytes, 8, 4);
        if (faces > max_faces) {
            throw std::runtime_error("a collection may hold " + std::to_string(max_faces) +
                                     " fonts at most");
        }
        for (std::size_t i = 0; i < faces; ++i) {
            require_whole_tables(bytes, big_endian(bytes, 12 + 4 * i, 4));
        }
    } else if (tag == std::string("\0\1\0\0", 4) || tag == "OTTO" || tag == "true") {
        require_whole_tables(bytes, 0);
    } else if (tag == "wOFF" || tag == "wOF2") {
        throw std::runtime_error("it is a web font (WOFF); use its .ttf or .otf file");
    } else {
        throw std::runtime_error("it is not a TrueType or OpenType font (.ttf, .otf or .ttc)");
    }
}

void require_sound_glyphs(FT_Face face) {
    if (!FT_IS_SCALABLE(face)) {
        if (FT_HAS_COLOR(face)) return;
        throw std::runtime_error("the font has no outlines");
    }
    // All of a Chinese font's glyphs would take a small machine so long that it seemed to hang.
    constexpr FT_Long max_glyphs_read = 8192;
    const FT_Long step = face->num_glyphs / max_glyphs_read + 1;
    for (FT_Long glyph = 0; glyph < face->num_glyphs; glyph += step) {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0) {
            throw std::runtime_error("the font is damaged: glyph " + std::to_string(glyph) +
                                     " cannot be read");
        }
    }
}

std::string name_in(const FcPattern* font, const char* key) {
    FcChar8* name = nullptr;
    FcPatternGetString(font, key, 0, &name);
    return name ? reinterpret_cast<const char*>(name) : "";
}

}  // namespace

FontNames examine_font_file(const std::string& path) {
    std::ostringstream contents;
    contents << std::ifstream(path).rdbuf();
    const std::string bytes = std::move(contents).str();
    require_whole_font(bytes);

    FT_Library opened = nullptr;
    if (FT_Init_FreeType(&opened) != 0) throw std::bad_alloc();
    // The library closes its faces.
    const Owned<FT_LibraryRec_, FT_Done_FreeType> library(opened);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
        throw std::runtime_error("the font is damaged: its tables cannot be read");
    }
    require_sound_glyphs(face);

    const Owned<FcPattern, FcPatternDestroy> font(
        FcFreeTypeQueryFace(face, reinterpret_cast<const FcChar8*>(path.c_str()), 0, nullptr));
    FcCharSet* characters = nullptr;
    if (!font || FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetCount(characters) == 0) {
        throw std::runtime_error("the font is damaged: it has no characters");
    }
    return {name_in(font.get(), FC_FAMILY), name_in(font.get(), FC_STYLE)};
}

}  // namespace vitrine
