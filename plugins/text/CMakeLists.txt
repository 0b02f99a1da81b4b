vitrine_add_effect(text SOURCES text.cpp placeholders.cpp shadow.cpp)
