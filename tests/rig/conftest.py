import os

# The guest's tests plug devices into the running kernel. Only test_in_guest.py starts them.
collect_ignore = [] if os.environ.get("HALLI_QT_IN_GUEST") else ["guest"]
