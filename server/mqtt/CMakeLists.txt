include(${PROJECT_SOURCE_DIR}/cmake/Module.cmake)
pkg_check_modules(mosquitto REQUIRED IMPORTED_TARGET libmosquitto>=2)

vitrine_module(mqtt PkgConfig::mosquitto)
