# The lessons and puzzles are built into the library as one C string.
COURSE := $(BUILD)/gen/learn/hex_course_text

$(COURSE).txt: core/learn/lessons.txt core/learn/puzzles.txt
	@mkdir -p $(@D) && cat $^ > $@

$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): $(COURSE).o
$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): LIB_OBJECTS += $(COURSE).o
