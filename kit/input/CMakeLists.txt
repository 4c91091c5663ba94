discade_library(kit_input SOURCES filter.c guard.c LIBRARIES kit_base)
