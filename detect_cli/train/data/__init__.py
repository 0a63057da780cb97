"""Training samples: loading and augmentation."""
