# The project behind from-sources.sh.
cmake_minimum_required(VERSION 3.25)
project(cartridge C)
find_package(Discade REQUIRED)

discade_add_game(cartridge SOURCES ${SOURCES})
foreach(source flags IN ZIP_LISTS SOURCES SOURCE_FLAGS)
    set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS "${flags} ${FLAGS_${DISCADE_PORT}}")
endforeach()
