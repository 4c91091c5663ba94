discade_program(discade-battleship SOURCES main.c answer_text.c LIBRARIES battleship_core)
