# The built-in images are painted by a program of ours during the build, and linked in as JPEG
# files: painting takes seconds, unpacking only milliseconds.

file(GLOB painter_sources CONFIGURE_DEPENDS painter/*.cpp)
add_executable(vitrine_painter ${painter_sources})
# As one file, GLM is compiled once and the scenes are inlined into the loops over pixels.
set_target_properties(vitrine_painter PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(vitrine_painter PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/server)
target_link_libraries(vitrine_painter PRIVATE PkgConfig::turbojpeg glm::glm Threads::Threads)
# A debug or sanitizer build would otherwise paint for minutes.
target_compile_options(vitrine_painter PRIVATE -O3 -ffast-math -fno-sanitize=all)

add_custom_command(OUTPUT files.cpp
    COMMAND vitrine_painter files.cpp
    DEPENDS vitrine_painter
    COMMENT "Painting the built-in images"
    VERBATIM)

add_library(vitrine_artwork STATIC files.cpp)
set(view ${PROJECT_BINARY_DIR}/folders/artwork)
file(MAKE_DIRECTORY ${view})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/artwork SYMBOLIC)
target_include_directories(vitrine_artwork PUBLIC ${view})
target_compile_options(vitrine_artwork PRIVATE -Wno-overlength-strings)
