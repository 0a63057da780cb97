"""Train detectors: a standalone cascade, or cascades and a network."""

# Lazy imports keep NumPy and OpenCV out of `detect train --help`.
from detect_cli.train.recipe import ModelRecipe, Recipe
lazy from detect_cli.train.cascade.trainer import train
lazy from detect_cli.train.data.sample import Photo
lazy from detect_cli.train.model_trainer import train_model

__all__ = ["ModelRecipe", "Photo", "Recipe", "train", "train_model"]
