"""Phones as bells. Everything here but `source` and `address` runs in the phone process."""
