discade_library(made_cart SOURCES made_cart.c LIBRARIES cart_format)
set_target_properties(made_cart PROPERTIES EXCLUDE_FROM_ALL ON)

discade_test(cart_format SOURCES test_format.c LIBRARIES made_cart)
discade_fuzzer(cartridge LIBRARIES made_cart port_virtual)

function(cart_check name)
    discade_check(cart_${name} LABELS unsanitized ${ARGN} COMMAND /usr/bin/python3 -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py ${CMAKE_BINARY_DIR})
endfunction()

cart_check(kit_table slow)

# The benchmark builds this for the Cortex-M4. It is compiled here too, to keep it checked.
discade_library(bench_cartridge SOURCES bench_harness.c LIBRARIES console)
