"""Result and label file formats, with one module for each format.

Readers return an `ImageAnnotations` for each image; `datasets.loading` selects the reader.
`writers.write_results` writes results to a stream. `YoloEncoder` and `VocEncoder` encode one label
file for each image.
"""
