vitrine_add_effect(life SOURCES life.cpp notation.cpp cell_formats.cpp)
