"""A game on screen, in either mode: its scene, presenter, panels, results and review."""
