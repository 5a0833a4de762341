"""Score pads and tournaments. docs/python.md lists the public names; all others are private."""

__version__ = "1.0.0"
