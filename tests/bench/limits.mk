.PHONY: bench-limits
bench-limits: $(BUILD)/ndhex ## time the answer to --time and to Ctrl-C on the largest boards
	@$(PYTHON) -B tests/bench/limits.py $<
