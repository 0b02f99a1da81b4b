pkg_check_modules(mosquitto REQUIRED IMPORTED_TARGET libmosquitto>=2)

vitrine_module(mqtt PkgConfig::mosquitto)
