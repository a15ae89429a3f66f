"""Buzzers and drum pads, read and stamped in a process of their own."""
