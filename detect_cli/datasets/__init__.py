"""Labeled data sets: their layouts, splits and coordinates."""
