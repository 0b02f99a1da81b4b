find_package(CLI11 REQUIRED)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

vitrine_folder(cli PRIVATE vitrine_render vitrine_remote CLI11::CLI11 PkgConfig::toml)

set(template ${PROJECT_SOURCE_DIR}/plugins/sdk/template)
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${template}/*)
vitrine_embed(vitrine_cli effect_template BASE ${template} FILES ${template_files})

set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS
    VITRINE_VERSION="${PROJECT_VERSION}" VITRINE_FIRST_EFFECT="${VITRINE_FIRST_EFFECT}")

# main() is in the library too, so that this folder is one target like the others.
file(CONFIGURE OUTPUT program.c CONTENT "typedef int vitrine_program;\n")
add_executable(vitrine ${CMAKE_CURRENT_BINARY_DIR}/program.c)
target_link_libraries(vitrine PRIVATE vitrine_cli)
set_target_properties(vitrine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
