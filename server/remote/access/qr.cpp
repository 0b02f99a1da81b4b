#include "remote/access/qr.hpp"

#include <array>
#include <qrcodegen.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

using qrcodegen::QrCode;

QrCode encode_qr(const std::string& text) {
    try {
        // A screen does not get scratched, and less correction makes larger modules.
        return QrCode::encodeText(text.c_str(), QrCode::Ecc::LOW);
    } catch (const qrcodegen::data_too_long&) {
        throw Problem(Cause::TooLarge, "the address is too long for a QR code");
    }
}

}  // namespace

std::vector<std::string> qr_rows(const std::string& text) {
    const QrCode code = encode_qr(text);
    std::vector<std::string> rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x)
            rows[y] += code.getModule(x, y) ? '1' : '0';
    }
    return rows;
}

std::string qr_for_terminal(const std::string& text) {
    constexpr int margin = 4;  // The standard's quiet zone. Modules out there read as light.
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    // Colours 16 and 231 are black and white, whatever a theme does to the first sixteen.
    constexpr auto black_on_white = "\x1b[38;5;16;48;5;231m";

    const QrCode code = encode_qr(text);
    std::string lines;
    for (int y = -margin; y < code.getSize() + margin; y += 2) {
        lines += black_on_white;
        for (int x = -margin; x < code.getSize() + margin; ++x) {
            lines += blocks[code.getModule(x, y) + 2 * code.getModule(x, y + 1)];
        }
        lines += "\x1b[0m\n";
    }
    return lines;
}

}  // namespace vitrine
