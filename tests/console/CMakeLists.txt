discade_library(test_probe_game SOURCES probe_game.c LIBRARIES kit)

foreach(part console settings script shell)
    discade_test(${part} SOURCES test_${part}.c LIBRARIES test_probe_game test_rig)
endforeach()
discade_fuzzer(script LIBRARIES test_probe_game port_virtual)
discade_fuzzer(shell LIBRARIES test_probe_game port_virtual)
discade_fuzzer(settings LIBRARIES test_probe_game port_virtual)
