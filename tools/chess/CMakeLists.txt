discade_program(chess-lab
    SOURCES book.c data.c lab.c match.c model.c player.c referee.c tactics.c tally.c teacher.c train.c
    LIBRARIES chess_engine chess_notation m)

# These two are several times faster with the vector unit of the machine that they run on.
include(CheckCCompilerFlag)
set(speed -O3 -ffast-math)
foreach(flag -march=native -mprefer-vector-width=512)
    string(MAKE_C_IDENTIFIER HAVE${flag} have_flag)
    check_c_compiler_flag(${flag} ${have_flag})
    if(${have_flag})
        list(APPEND speed ${flag})
    endif()
endforeach()
set_source_files_properties(model.c teacher.c PROPERTIES COMPILE_OPTIONS "${speed}")
