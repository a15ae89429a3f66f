"""The three games and their referee. Pure: no clock, no input or output."""
