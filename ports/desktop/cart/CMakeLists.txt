discade_program(discade-cart SOURCES board.c main.c LIBRARIES cart_sender host_files)
