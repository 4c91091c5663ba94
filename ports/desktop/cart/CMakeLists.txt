add_subdirectory(import)
discade_program(discade-cart SOURCES board.c main.c LIBRARIES cart_import cart_sender host_files)
