vitrine_add_effect(chart SOURCES chart.cpp gauge.cpp heading.cpp numbers.cpp plot.cpp series.cpp sheet.cpp)
