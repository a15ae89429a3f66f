"""What players see and hear. Decides nothing."""
