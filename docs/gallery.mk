.PHONY: gallery
gallery: $(BUILD)/ndhex ## remake the pictures in docs/images from the manual's own commands
	@$(PYTHON) -B docs/gallery.py $(BUILD)
