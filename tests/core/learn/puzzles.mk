$(BUILD)/find-puzzles: $(BUILD)/obj/tests/core/learn/find_puzzles.o $(BUILD)/libtestsupport.a \
    $(BUILD)/libndhex.a
	$(call say,LINK,$@)$(LINK) $^ -lcmocka $(LINK_LIB) -o $@

.PHONY: puzzles
puzzles: $(BUILD)/find-puzzles ## find the puzzles of `ndhex learn` afresh
	$< core/learn/puzzles.txt
