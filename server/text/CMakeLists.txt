pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.50 fontconfig freetype2)

vitrine_folder(text PRIVATE PkgConfig::pango Vitrine::sdk)
set_target_properties(vitrine_text PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# The program loads this folder when it first needs it, so that it does not link Pango itself.
file(CONFIGURE OUTPUT module.c CONTENT "typedef int vitrine_text_module;\n")
add_library(vitrine-text MODULE ${CMAKE_CURRENT_BINARY_DIR}/module.c)
target_link_libraries(vitrine-text PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,vitrine_text>)
set_target_properties(vitrine-text PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(vitrine_text_headers INTERFACE)
target_include_directories(vitrine_text_headers INTERFACE ${PROJECT_BINARY_DIR}/folders/text)
