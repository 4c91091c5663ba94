discade_library(made_cart SOURCES made_cart.c LIBRARIES cart_format)
set_target_properties(made_cart PROPERTIES EXCLUDE_FROM_ALL ON)
