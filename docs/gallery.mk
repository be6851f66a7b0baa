.PHONY: gallery
gallery: $(BUILD)/ndhex ## remake the pictures in docs/images from the manual's own commands; ONLY=page narrows it
	@$(PYTHON) -B docs/gallery.py $(BUILD) $(ONLY)
