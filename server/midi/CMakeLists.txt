pkg_check_modules(rtmidi REQUIRED IMPORTED_TARGET rtmidi>=5 alsa jack)

vitrine_module(midi PkgConfig::rtmidi)
