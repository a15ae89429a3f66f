"""Works out from a few guided presses how a device rings."""
