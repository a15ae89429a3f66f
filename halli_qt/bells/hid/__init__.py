"""USB buzzers, through hidapi."""
