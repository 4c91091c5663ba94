# What `make package` puts in the .deb and the .tar.gz. The firmware must have been built.

install(TARGETS discade discade-battleship discade-cart discade-chess discade-emulate DESTINATION bin)
install(FILES packaging/discade.desktop DESTINATION share/applications)
install(FILES packaging/discade.xml DESTINATION share/mime/packages)
install(FILES packaging/discade.svg DESTINATION share/icons/hicolor/scalable/apps)

# The kit is the part of this tree that a game's project builds, so it works as a checkout does.
set(kit share/discade)
set(cmsis node_modules/@xpack-3rd-party/arm-cmsis-core)
set(executable OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
foreach(folder assets cartridge cmake console devices docs drivers emulator examples games host kit ports wasm4
        tools/assets tools/cart tools/firmware tools/packages tools/project
        ${cmsis}/CMSIS/Core/Include)
    install(DIRECTORY ${folder}/ DESTINATION ${kit}/${folder}
        PATTERN *.sh PERMISSIONS ${executable} PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)
endforeach()
install(FILES CMakeLists.txt LICENSE DESTINATION ${kit})
install(FILES tools/make/build.mk tools/make/cartridge.mk tools/make/firmware.mk tools/make/web.mk
    DESTINATION ${kit}/tools/make)
install(PROGRAMS tools/new-game.sh tools/setup.sh DESTINATION ${kit}/tools)

set(link ${PROJECT_BINARY_DIR}/packaging/discade-new)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
file(CREATE_LINK ../${kit}/tools/new-game.sh ${link} SYMBOLIC)
install(FILES ${link} DESTINATION bin)

list(TRANSFORM DISCADE_BOARDS APPEND /discade OUTPUT_VARIABLE images)
foreach(name ${images} h7b3/discade-sai)
    cmake_path(GET name PARENT_PATH board)
    set(image ${PROJECT_BINARY_DIR}/../${name})
    install(FILES ${image}.bin ${image}.elf ${image}.hex DESTINATION ${kit}/firmware/${board})
endforeach()

set(docs share/doc/discade)
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES packaging/licences.txt DESTINATION ${docs}/licences RENAME README)
install(FILES ${cmsis}/LICENSE.txt DESTINATION ${docs}/licences RENAME CMSIS.txt)
set(works Inter jsmn stb newlib)
set(packages fonts-inter libjsmn-dev libstb-dev libnewlib-arm-none-eabi)
foreach(work package IN ZIP_LISTS works packages)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/licences RENAME ${work}.txt)
endforeach()

# The packages of those groups in tools/packages/, as a Debian control file lists them.
function(list_debian_packages result)
    set(all)
    foreach(group ${ARGN})
        file(STRINGS tools/packages/${group}.txt names REGEX "^[a-z]")
        list(APPEND all ${names})
    endforeach()
    list(REMOVE_DUPLICATES all)
    list(JOIN all ", " all)
    set(${result} ${all} PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME discade)
set(CPACK_PACKAGE_FILE_NAME discade-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Discade authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game console for ST Discovery boards and the desktop")
set(CPACK_PACKAGE_DESCRIPTION "Asteroids, Battleship, chess and Wick in a window, the same as firmware for
three STM32 Discovery boards, and a kit for writing more games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${executable})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# Playing needs the libraries alone. Writing a game needs the recommended packages, and its
# Makefile installs the suggested ones, which are large, when it first needs them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libjavascriptcoregtk-4.1-0) # loaded only when a cartridge starts
list_debian_packages(CPACK_DEBIAN_PACKAGE_RECOMMENDS desktop)
string(PREPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS "make, ")
list_debian_packages(CPACK_DEBIAN_PACKAGE_SUGGESTS firmware web wasm4 probe)
include(CPack)
