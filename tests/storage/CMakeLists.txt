foreach(name fat exfat partitions card_slices)
    discade_test(${name} SOURCES test_${name}.c scratch.c slot.c LIBRARIES kit_storage LABELS slow)
    target_compile_definitions(test_${name} PRIVATE
        FILL_EXFAT="${CMAKE_CURRENT_SOURCE_DIR}/fill_exfat.py")
endforeach()
discade_test(desktop_storage SOURCES test_desktop_storage.c scratch.c LIBRARIES host_storage)

foreach(name fat exfat partitions)
    discade_fuzzer(${name} SOURCES ../fuzz/any_card.c LIBRARIES kit_storage)
endforeach()
