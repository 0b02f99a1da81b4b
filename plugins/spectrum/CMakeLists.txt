vitrine_add_effect(spectrum SOURCES spectrum.cpp bands.cpp)
