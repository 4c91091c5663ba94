discade_library(kit_input SOURCES filter.c LIBRARIES kit_base)
