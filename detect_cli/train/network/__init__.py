"""Train a network to classify and refine the proposals of the cascades."""
