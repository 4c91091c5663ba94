# Cross-compiles to WebAssembly, with clang and the C library of WASI.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(DISCADE_PORT web CACHE STRING "desktop, web or firmware")

get_filename_component(discade_root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
# Small code keeps the whole site, with three firmware images, under 1 MB.
set(CMAKE_C_FLAGS_RELWITHDEBINFO -Os CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELWITHDEBINFO -Os CACHE STRING "")
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -msign-ext \"-fmacro-prefix-map=${discade_root}/=\"")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti")
