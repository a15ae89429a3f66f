"""Class lists. A file becomes sheets (`files`), and a sheet a roster (`reading`)."""
