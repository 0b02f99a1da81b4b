# Builds the bundled plugins, from a copy of this folder:
#
#     cmake -B build && cmake --build build --target galaxy
#     vitrine serve --effects build --effect galaxy

cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo")
project(bundled-plugins LANGUAGES CXX)

find_package(Vitrine 1 REQUIRED)

set(VITRINE_EFFECT_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(GLOB lists */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
