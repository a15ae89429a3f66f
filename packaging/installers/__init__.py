"""What build.py and the PyInstaller spec are made of."""
