# The fader box of midi.test.mjs.
pkg_check_modules(jack REQUIRED IMPORTED_TARGET jack)
add_executable(midi_sender midi_sender.cpp)
target_compile_options(midi_sender PRIVATE -O0)
target_link_libraries(midi_sender PRIVATE PkgConfig::jack)
