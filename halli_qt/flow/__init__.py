"""The phases of a game and their timing. Decides no rule, draws nothing."""
