"""The ways to play a game: who turns the cards, and what a ring wins."""
