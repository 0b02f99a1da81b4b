#pragma once

// What the program does when the server starts it as a child. None returns.

namespace vitrine {

/// Draws the show.
[[noreturn]] void run_renderer();

/// Runs effects' code for all that must not disturb the show.
[[noreturn]] void run_worker();

/// Examines one font file, or lists the installed families.
[[noreturn]] void run_font_reader();

}  // namespace vitrine
