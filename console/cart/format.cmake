discade_library(cart_format SOURCES console/cart/format.c console/cart/native.c
    LIBRARIES kit_base kit_gfx)
