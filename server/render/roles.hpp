#pragma once

// What the program does when the server starts it as a child. Neither returns.

namespace vitrine {

/// Draws the show.
[[noreturn]] void run_renderer();

/// Runs effects' code for all that must not disturb the show.
[[noreturn]] void run_worker();

}  // namespace vitrine
