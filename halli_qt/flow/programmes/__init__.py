"""The ways of playing. Each says who plays what next, and stores its settings."""
