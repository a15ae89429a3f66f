"""Class lists, heats, handicaps and statistics. No Qt."""
