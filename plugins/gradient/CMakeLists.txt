vitrine_add_effect(gradient SOURCES gradient.cpp)
