.PHONY: test-browser screenshots
test-browser: $(BUILD)/ndhex ## test the web pages in headless Chromium
	@$(call pytest,tests/browser)

screenshots: $(BUILD)/ndhex ## remake the manual's picture of a web page
	@PYTHONPATH=tests/e2e $(PYTHON) -B tests/browser/screenshot.py $< docs/images/web.png
