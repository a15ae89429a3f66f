"""Halli Galli for one room, with USB buzzers, drum pads or keys as the bell."""

__version__ = "0.1.0"
