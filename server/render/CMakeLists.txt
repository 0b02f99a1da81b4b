find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(xext REQUIRED IMPORTED_TARGET x11 xext xrandr)
pkg_check_modules(sd_bus REQUIRED IMPORTED_TARGET libsystemd)

vitrine_folder(render
    PUBLIC vitrine_media_client vitrine_loaders
    PRIVATE glfw PkgConfig::egl PkgConfig::xext PkgConfig::sd_bus spdlog::spdlog)

file(GLOB passes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/host/*)
vitrine_embed(vitrine_render host_glsl BASE ${PROJECT_SOURCE_DIR}/shaders/host FILES ${passes})
# Xlib's macros, such as None, must not meet the rest in a unity build.
set_source_files_properties(display/screen_power.cpp display/virtual_monitors.cpp
    PROPERTIES COMPILE_DEFINITIONS VITRINE_ALONE)
