vitrine_folder(modules PRIVATE vitrine_base ${CMAKE_DL_LIBS})
