cmake_minimum_required(VERSION 3.25)
project(Vitrine VERSION 1.1.0 LANGUAGES C CXX
    DESCRIPTION "A live picture that people steer from a browser")

option(VITRINE_TESTS "Build the tests" OFF)
option(VITRINE_WERROR "Treat warnings as errors" OFF)
set(VITRINE_FIRST_EFFECT galaxy CACHE STRING "The effect that a new show starts with")

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Sanitize.cmake)
include(cmake/Folder.cmake)
include(cmake/Module.cmake)
include(plugins/sdk/cmake/VitrineEffect.cmake)

add_subdirectory(plugins)
add_subdirectory(shaders/effects)
# The program reads the examples as it does stored presets, from a folder of that name beside it.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/presets SYMBOLIC)
add_subdirectory(web-client)
add_subdirectory(server)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(VITRINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
