"""Trains the deep network of the engine. docs/engine.md says how to run it."""
