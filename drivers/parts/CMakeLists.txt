# One file a part. An image links only the parts that its board uses.
file(GLOB parts CONFIGURE_DEPENDS *.c)
discade_library(drivers_parts SOURCES ${parts} LIBRARIES drivers_common)
