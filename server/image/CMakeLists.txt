pkg_check_modules(turbojpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/artwork ${PROJECT_BINARY_DIR}/artwork)

vitrine_folder(image
    PUBLIC vitrine_base
    PRIVATE vitrine_artwork PkgConfig::turbojpeg PkgConfig::spng PkgConfig::exif ZLIB::ZLIB
        PkgConfig::pixman glm::glm Threads::Threads)
target_include_directories(vitrine_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# The loops over pixels are only vectorised at this level.
set_source_files_properties(blend.cpp scale.cpp encode.cpp light.cpp PROPERTIES COMPILE_OPTIONS -O3)
