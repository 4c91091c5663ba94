# A project can use the version that it asks for, or a later one with the same first number.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../CMakeLists.txt line REGEX "^project\\(")
string(REGEX MATCH "([0-9]+)[0-9.]+" PACKAGE_VERSION "${line}")

if(PACKAGE_FIND_VERSION_MAJOR EQUAL CMAKE_MATCH_1
        AND PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
    set(PACKAGE_VERSION_EXACT TRUE)
endif()
