pkg_check_modules(vips REQUIRED IMPORTED_TARGET vips)
pkg_check_modules(gstreamer REQUIRED IMPORTED_TARGET
    gstreamer-app-1.0 gstreamer-video-1.0 gstreamer-audio-1.0 gstreamer-pbutils-1.0)

vitrine_folder(media PRIVATE vitrine_media_client vitrine_sound_analysis PkgConfig::vips PkgConfig::gstreamer)
# The loops over pixels are only vectorised at this level.
set_source_files_properties(yuv.cpp PROPERTIES COMPILE_OPTIONS -O3)

# main() is in the library, as the server's is.
file(CONFIGURE OUTPUT program.c CONTENT "typedef int vitrine_media_program;\n")
add_executable(vitrine-media ${CMAKE_CURRENT_BINARY_DIR}/program.c)
target_link_libraries(vitrine-media PRIVATE vitrine_media)
set_target_properties(vitrine-media PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(vitrine vitrine-media)
install(TARGETS vitrine-media DESTINATION ${CMAKE_INSTALL_LIBDIR}/vitrine)
install(FILES NOTICE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/vitrine/licences
    RENAME vitrine-media)
