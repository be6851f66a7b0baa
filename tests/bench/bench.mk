.PHONY: bench
bench: $(BUILD)/ndhex ## time fill against the plain kernel and SciPy; CASES=gale:5x5x5:3 picks boards
	@$(PYTHON) -B tests/bench/fill_speed.py $< $(CASES)
