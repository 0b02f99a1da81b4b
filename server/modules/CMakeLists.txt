vitrine_folder(modules PRIVATE vitrine_base ${CMAKE_DL_LIBS})

file(RELATIVE_PATH installed_home ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/vitrine)
target_compile_definitions(vitrine_modules PRIVATE VITRINE_INSTALLED_HOME="${installed_home}")
