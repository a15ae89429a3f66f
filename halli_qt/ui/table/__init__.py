"""The animated table."""
