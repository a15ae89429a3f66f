"""A group's progress: on screen, and as a report."""
