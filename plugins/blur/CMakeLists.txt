vitrine_add_effect(blur SOURCES blur.cpp)
