.PHONY: bench-prove
bench-prove: $(BUILD)/ndhex ## time `prove` against the solver's own search
	@$(PYTHON) -B tests/bench/prove.py $<
