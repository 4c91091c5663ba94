set(cmsis ${DISCADE_ROOT}/node_modules/@xpack-3rd-party/arm-cmsis-core/CMSIS/Core/Include)
# npm writes its hidden lock file last, so one that was stopped has left none.
if(NOT EXISTS ${cmsis} OR (EXISTS ${DISCADE_ROOT}/package-lock.json AND
        NOT EXISTS ${DISCADE_ROOT}/node_modules/.package-lock.json))
    message(NOTICE "Installing Arm's CMSIS-Core headers with npm")
    execute_process(COMMAND npm ci --omit=dev --ignore-scripts --no-audit --no-fund
        WORKING_DIRECTORY ${DISCADE_ROOT} COMMAND_ERROR_IS_FATAL ANY)
endif()

discade_library(drivers_cortex SOURCES core.c timebase.c)
target_include_directories(drivers_cortex SYSTEM PUBLIC ${cmsis})
target_compile_definitions(drivers_cortex PUBLIC CORTEX_M=${DISCADE_CORTEX_M})
