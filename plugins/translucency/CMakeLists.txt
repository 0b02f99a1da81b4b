vitrine_add_effect(translucency SOURCES translucency.cpp caption.cpp)
