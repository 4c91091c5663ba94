discade_test(sd_card SOURCES sd_card_test.c LIBRARIES drivers_parts)
discade_test(i2c_parts SOURCES i2c_parts_test.c LIBRARIES drivers_parts)
