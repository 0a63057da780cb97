"""Network stages: crop extraction, inference, and decoding of boxes and landmarks."""
