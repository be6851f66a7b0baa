.PHONY: bench-strength bench-games
bench-strength: $(BUILD)/ndhex ## play the engine against PEER='old/ndhex htp --threads 1'
	@$(PYTHON) -B tests/bench/engine.py $< $(BUILD)/matches --peer '$(or $(PEER),$(error give PEER))'

bench-games: $(BUILD)/ndhex ## measure the presets' balance, and the ladder of levels
	@$(PYTHON) -B tests/bench/engine.py $< $(BUILD)/matches
