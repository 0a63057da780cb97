"""General utilities that are independent of detection."""
