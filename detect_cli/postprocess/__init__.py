"""From windows to boxes: belief, NMS, mean shift and grouping."""
