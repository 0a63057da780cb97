"""Annotated images, evaluation plots and the explanation figure."""
