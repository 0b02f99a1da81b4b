vitrine_add_effect(reflection SOURCES reflection.cpp rays.cpp shapes.cpp)
