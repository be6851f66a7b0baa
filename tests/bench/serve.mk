.PHONY: bench-serve
bench-serve: $(BUILD)/ndhex ## time moves on their way to 200 watchers; WATCHERS=N sets another number
	@PYTHONPATH=tests/e2e $(PYTHON) -B tests/bench/serve.py $< $(WATCHERS)
