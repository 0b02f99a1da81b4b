# vitrine_folder(NAME [PUBLIC target...] [PRIVATE target...])
#
# Makes the sources of the current folder the library vitrine_NAME. Its headers are reached as
# "NAME/header.hpp" through a link that only its dependants see, so an include of a folder that is
# not named here fails the build.
function(vitrine_folder name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(vitrine_${name} STATIC ${sources})

    # A single-header library would repeat its code for each later include in a unity build. Flags
    # of its own keep such a source apart, there and for clang-tidy.
    foreach(source IN LISTS sources)
        file(STRINGS ${source} implements REGEX "^#define [A-Z_]+_IMPLEMENTATION")
        if(implements)
            set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS VITRINE_ALONE)
        endif()
    endforeach()

    set(view ${PROJECT_BINARY_DIR}/folders/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${name} SYMBOLIC)
    target_include_directories(vitrine_${name} PUBLIC ${view})
    target_link_libraries(vitrine_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
