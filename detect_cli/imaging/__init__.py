"""Finding, decoding, warping and cropping images."""
