discade_check(bench_tools LABELS slow unsanitized
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_bench_tools.py)
discade_check(battleship_budgets LABELS slow unsanitized
    COMMAND ${DISCADE_ROOT}/tools/bench/figures/battleship.py --instructions-only)
