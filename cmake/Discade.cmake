# What every part of the build shares: the port being built, warnings, and our kinds of target.
include_guard(GLOBAL)

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set(DISCADE_ROOT ${root} CACHE INTERNAL "The folder that includes are written from")
set(DISCADE_PORT desktop CACHE STRING "desktop, web or firmware; a toolchain file sets it")
set(DISCADE_WERROR OFF CACHE STRING
    "Treat warnings as errors: ON, OFF, or AUTO for the compilers that Discade is tested with")

# Another compiler finds new things to warn of, and that must not stop a user's build.
set(strict ${DISCADE_WERROR})
if(strict STREQUAL "AUTO")
    string(REGEX MATCH "^(GNU 12|Clang 14)[.]" strict
        "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
endif()
set(DISCADE_STRICT "${strict}" CACHE INTERNAL "Whether warnings are errors in this build")

include(${CMAKE_CURRENT_LIST_DIR}/Boards.cmake)
discade_list_boards(${PROJECT_BINARY_DIR}/generated)

add_library(discade_base INTERFACE)
target_include_directories(discade_base INTERFACE ${DISCADE_ROOT} ${PROJECT_BINARY_DIR}/generated)
target_compile_features(discade_base INTERFACE c_std_11)
target_compile_definitions(discade_base INTERFACE DISCADE_VERSION="${Discade_VERSION}")
# A multiply and an add that are fused round once, and only some processors can fuse them.
target_compile_options(discade_base INTERFACE -ffp-contract=off)

# Flash is scarce, so an image is built for size, except for the parts that a tick's time goes to.
set(DISCADE_FAST_PARTS
    "^(kit_(base|gfx|audio)|drivers_.*|firmware_.*|battleship_core|game_(asteroids|wick))$"
    CACHE INTERNAL "Those of Discade's targets that are built for speed on a board")

function(discade_configure_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
    target_link_libraries(${target} PUBLIC discade_base)
    # Assertions stay on in every build: on a board they become a crash report.
    target_compile_options(${target} PRIVATE
        -UNDEBUG -Wall -Wextra -Wvla -Wundef $<$<BOOL:${DISCADE_STRICT}>:-Werror>
        "$<$<COMPILE_LANGUAGE:C>:-Wpedantic;-Wshadow;-Wstrict-prototypes;-Wmissing-prototypes>"
        "$<$<COMPILE_LANGUAGE:CXX>:-Wno-missing-field-initializers;-fno-exceptions;-fno-rtti>")
    # Discade itself computes in integers, so no interrupt has to save the FPU's registers.
    if(PROJECT_SOURCE_DIR STREQUAL DISCADE_ROOT)
        target_compile_options(${target} PRIVATE -Wdouble-promotion
            $<$<STREQUAL:${DISCADE_PORT},firmware>:-mfloat-abi=soft>)
        if(DISCADE_PORT STREQUAL "firmware" AND NOT target MATCHES "${DISCADE_FAST_PARTS}")
            target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
        endif()
    endif()
    # Their messages name files from the top of the checkout, wherever that was.
    target_compile_options(${target} PRIVATE -fmacro-prefix-map=${DISCADE_ROOT}/=)
endfunction()

# discade_library(<name> SOURCES ... [LIBRARIES ...])
function(discade_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(${name} STATIC ${arg_SOURCES})
    discade_configure_target(${name})
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
endfunction()

# discade_program(<name> SOURCES ... [LIBRARIES ...]): a POSIX program, in the top of the build.
function(discade_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    discade_configure_target(${name})
    target_compile_definitions(${name} PRIVATE _DEFAULT_SOURCE)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endfunction()

# Adds each folder directly inside `parent` that has a CMakeLists.txt.
function(discade_add_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/DiscadeAssets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/DiscadeGames.cmake)
