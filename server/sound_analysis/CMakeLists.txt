pkg_check_modules(gstreamer_fft REQUIRED IMPORTED_TARGET gstreamer-fft-1.0)

vitrine_folder(sound_analysis PUBLIC vitrine_show PRIVATE PkgConfig::gstreamer_fft)
