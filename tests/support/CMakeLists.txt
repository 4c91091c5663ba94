discade_library(test_rig SOURCES rig.c LIBRARIES host_files port_virtual ${CMOCKA_LIBRARY})
set_target_properties(test_rig PROPERTIES EXCLUDE_FROM_ALL ON)
