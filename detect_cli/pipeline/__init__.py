"""The stages that turn an image into scored boxes, and the configuration of a model.

image -> preprocess -> cascade scan -> network stages -> belief -> mean shift -> boxes
"""
