"""Records of arrays, and operations on boxes."""
