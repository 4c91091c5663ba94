find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

discade_library(cart_import SOURCES command.c label.c module.c translate.c workshop.c
    LIBRARIES cart_format host_files wasm4 PkgConfig::GLIB)
target_compile_definitions(cart_import PRIVATE _DEFAULT_SOURCE DISCADE_CHECKOUT="${DISCADE_ROOT}")
