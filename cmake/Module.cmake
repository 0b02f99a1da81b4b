include_guard()

# vitrine_module(NAME [target...])
#
# Makes the current folder vitrine-NAME.so, which the program loads when it first needs it, and so
# does not link these targets itself. Its users link vitrine_NAME_headers.
function(vitrine_module name)
    vitrine_folder(${name} PRIVATE ${ARGN})
    set_target_properties(vitrine_${name} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

    file(CONFIGURE OUTPUT module.c CONTENT "typedef int vitrine_${name}_module;\n")
    add_library(vitrine-${name} MODULE ${CMAKE_CURRENT_BINARY_DIR}/module.c)
    target_link_libraries(vitrine-${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,vitrine_${name}>)
    set_target_properties(vitrine-${name} PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    install(TARGETS vitrine-${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/vitrine)

    add_library(vitrine_${name}_headers INTERFACE)
    target_include_directories(vitrine_${name}_headers INTERFACE
        ${PROJECT_BINARY_DIR}/folders/${name})
    add_dependencies(vitrine_${name}_headers vitrine-${name})
endfunction()
