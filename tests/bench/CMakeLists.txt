pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
add_executable(bare_loop bare_loop.cpp)
target_link_libraries(bare_loop PRIVATE PkgConfig::egl)

add_executable(analyse_sound analyse_sound.cpp)
target_link_libraries(analyse_sound PRIVATE vitrine_sound_analysis)
