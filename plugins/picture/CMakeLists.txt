vitrine_add_effect(picture SOURCES picture.cpp)
