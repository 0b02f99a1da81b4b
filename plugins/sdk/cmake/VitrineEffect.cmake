# vitrine_add_effect(NAME SOURCES file... [FILES file...] [PRECOMPILE header...])
#
# Builds the plugin NAME.so, in VITRINE_EFFECT_OUTPUT_DIRECTORY if that is set.
# The folder's .vert, .frag and .glsl files are embedded as "shaders.hpp", and its PNG and JPEG
# files as "images.hpp". FILES are any others, as "files.hpp". Where a source is C, each header
# also comes as ".h". PRECOMPILE names headers that are compiled once, and go before every C++ source.

include("${CMAKE_CURRENT_LIST_DIR}/VitrineEmbed.cmake")

function(vitrine_add_effect name)
    cmake_parse_arguments(arg "" "" "SOURCES;FILES;PRECOMPILE" ${ARGN})
    set(output "${CMAKE_CURRENT_BINARY_DIR}")
    if(VITRINE_EFFECT_OUTPUT_DIRECTORY)
        set(output "${VITRINE_EFFECT_OUTPUT_DIRECTORY}")
    endif()
    get_target_property(support Vitrine::sdk VITRINE_SUPPORT_DIR)

    # The GL table is compiled as C++ where the project has not enabled C.
    add_library(${name} MODULE ${arg_SOURCES} "${support}/gl.c")
    if(NOT CMAKE_C_COMPILER_LOADED)
        set_source_files_properties("${support}/gl.c" PROPERTIES LANGUAGE CXX)
    endif()
    target_link_libraries(${name} PRIVATE Vitrine::sdk)

    set_source_files_properties("${support}/gl.c" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    foreach(header IN LISTS arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:<${header}$<ANGLE-R>>")
    endforeach()

    # With any other symbol exported, or a GNU "unique" one, dlclose would unload nothing.
    target_compile_options(${name} PRIVATE -fvisibility=hidden -Wno-missing-field-initializers
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
    target_link_options(${name} PRIVATE "LINKER:--version-script=${support}/exports.map")

    # The library is linked out of sight and renamed into place, so a running server never sees it
    # half written, nor missing after a failed link.
    set(staged "${CMAKE_CURRENT_BINARY_DIR}/.linked")
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${staged}")
    add_custom_command(TARGET ${name} POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${name}>" "${output}/.${name}"
        COMMAND "${CMAKE_COMMAND}" -E rename
            "${output}/.${name}" "${output}/${name}.so"
        BYPRODUCTS "${output}/${name}.so"
        VERBATIM)

    set(languages "")
    if("${arg_SOURCES};" MATCHES "\\.c;")
        set(languages WITH_C)
    endif()
    # Hidden files are editors' locks and the like.
    file(GLOB shaders CONFIGURE_DEPENDS [^.]*.vert [^.]*.frag [^.]*.glsl)
    if(shaders)
        vitrine_embed(${name} shaders ${languages} FILES ${shaders})
        # While this note lies beside the library, the host reads the GLSL from the folder it names.
        file(CONFIGURE OUTPUT "${output}/${name}.sources"
            CONTENT "@CMAKE_CURRENT_SOURCE_DIR@" @ONLY)
    endif()
    file(GLOB images CONFIGURE_DEPENDS
        [^.]*.[pP][nN][gG] [^.]*.[jJ][pP][gG] [^.]*.[jJ][pP][eE][gG])
    if(images)
        vitrine_embed(${name} images ${languages} FILES ${images})
    endif()
    if(arg_FILES)
        vitrine_embed(${name} files ${languages} FILES ${arg_FILES})
    endif()
endfunction()
