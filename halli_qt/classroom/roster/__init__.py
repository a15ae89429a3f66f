"""This package reads class lists, and notes what it cannot tell so that the teacher is asked."""
