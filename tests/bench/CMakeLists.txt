discade_check(bench_tools LABELS unsanitized
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_bench_tools.py)
