pkg_check_modules(gstreamer_fft REQUIRED IMPORTED_TARGET gstreamer-fft-1.0)

vitrine_folder(sound_analysis PUBLIC vitrine_show PRIVATE PkgConfig::gstreamer_fft)
# So that square roots are taken four at a time.
target_compile_options(vitrine_sound_analysis PRIVATE -fno-math-errno)
