vitrine_add_effect(text SOURCES text.cpp number_format.cpp placeholders.cpp shadow.cpp)
