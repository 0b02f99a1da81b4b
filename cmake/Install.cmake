# What `cmake --install` puts where, and the CMake package that plugins are built against.
#
# Every path is relative to the prefix, so an installed tree can be moved. There and in the build
# tree, VitrineConfig.cmake lies beside the folder of bundled effects: `vitrine new` relies on it.

include(CMakePackageConfigHelpers)

set(sdk_source ${PROJECT_SOURCE_DIR}/plugins/sdk)
set(sdk_generated ${PROJECT_BINARY_DIR}/plugins/sdk/include)
set(home ${CMAKE_INSTALL_LIBDIR}/vitrine)

function(write_vitrine_config folder config_sdk config_includes)
    configure_file(${sdk_source}/cmake/VitrineConfig.cmake.in ${folder}/VitrineConfig.cmake @ONLY)
    write_basic_package_version_file(${folder}/VitrineConfigVersion.cmake
        COMPATIBILITY SameMajorVersion)
endfunction()

write_vitrine_config(${PROJECT_BINARY_DIR} ${sdk_source} "${sdk_source}/include;${sdk_generated}")

file(RELATIVE_PATH home_to_includes
    ${CMAKE_INSTALL_FULL_LIBDIR}/vitrine ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(for_install ${PROJECT_BINARY_DIR}/CMakeFiles/for-install)
write_vitrine_config(${for_install} "\${here}/sdk" "\${here}/${home_to_includes}")

install(TARGETS vitrine)
# A .sources note would send the installed program to this checkout for its GLSL.
install(DIRECTORY ${PROJECT_BINARY_DIR}/effects DESTINATION ${home} PATTERN *.sources EXCLUDE)
install(DIRECTORY examples/ DESTINATION ${home}/presets)

install(DIRECTORY ${for_install}/ DESTINATION ${home})
install(DIRECTORY ${sdk_source}/include/vitrine ${sdk_generated}/vitrine TYPE INCLUDE)
# The program has the GLSL includes inside it. This copy is for reading.
install(DIRECTORY ${sdk_source}/cmake ${sdk_source}/glsl ${sdk_source}/src
    DESTINATION ${home}/sdk PATTERN *.in EXCLUDE)

install(FILES packaging/vitrine.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/vitrine.service DESTINATION lib/systemd/user)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/vitrine)
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
# These are compiled into the program, so their notices travel with it.
install(FILES node_modules/preact/LICENSE DESTINATION ${manual}/licences RENAME preact)
file(GLOB editor_packages node_modules/@codemirror/* node_modules/@lezer/* node_modules/@marijn/*)
foreach(package ${editor_packages} node_modules/crelt node_modules/style-mod node_modules/w3c-keyname)
    cmake_path(GET package FILENAME name)
    install(FILES ${package}/LICENSE DESTINATION ${manual}/licences/codemirror RENAME ${name})
endforeach()
foreach(package libcli11-dev libfmt-dev libglm-dev libspdlog-dev libstb-dev libtomlplusplus-dev
        nlohmann-json3-dev python3-glad)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${manual}/licences RENAME ${package} OPTIONAL)
endforeach()
# The manual links to the bundled effects' sources and the SDK's, so they lie as in the checkout.
install(FILES README.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual} PATTERN *.mjs EXCLUDE)
install(DIRECTORY plugins/ DESTINATION ${manual}/plugins
    REGEX "/plugins/(CMakeLists.txt|sdk/(CMakeLists.txt|cmake|src|template))$" EXCLUDE)
install(DIRECTORY shaders/effects DESTINATION ${manual}/shaders)
install(FILES packaging/plugins.cmake DESTINATION ${manual}/plugins RENAME CMakeLists.txt)
