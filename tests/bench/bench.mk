$(BUILD)/bench-colours: $(call objects_of,tests/bench/colours.c) $(BUILD)/libndhex.a
	$(call say,LINK,$@)$(LINK) $^ $(LINK_LIB) -o $@

.PHONY: bench
bench: $(BUILD)/ndhex $(BUILD)/bench-colours ## time fill against the plain kernel and SciPy; CASES=gale:5x5x5:3 picks boards
	@$(PYTHON) -B tests/bench/fill_speed.py $^ $(CASES)
