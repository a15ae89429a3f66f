"""Drum kits and pads, through python-rtmidi and mido."""
