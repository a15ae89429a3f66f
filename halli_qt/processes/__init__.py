"""Starts, watches and talks to the app's child processes. Only `supervisor` needs Qt."""
