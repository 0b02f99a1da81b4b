vitrine_add_effect(plasma-ball SOURCES plasma_ball.cpp)
