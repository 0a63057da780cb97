"""Boosting and hard negative mining for cascades."""
