"""Incremental maximum-weight bipartite matching of detections to face_count."""

from collections.abc import Iterator

_EPSILON = 1e-12  # keeps rounding error from giving a cycle a positive gain


def iter_optimal_matchings(overlaps: list[list[float]]) -> Iterator[list[float]]:
    """Yield each face's matched IoU after adding each row of `(detections, faces)` `overlaps`.

    >>> list(iter_optimal_matchings([[0.6, 0.5], [0.7, 0.0]]))
    [[0.6, 0.0], [0.7, 0.5]]
    """
    face_count = len(overlaps[0]) if overlaps else 0
    matched_rows = [[0.0] * face_count] * face_count  # all zeros while a face is unmatched
    for new_row in overlaps:
        displaced_row = new_row
        for face in _find_augmenting_path(new_row, matched_rows):
            matched_rows[face], displaced_row = displaced_row, matched_rows[face]
        yield [matched_row[face] for face, matched_row in enumerate(matched_rows)]


def _find_augmenting_path(new_row: list[float], matched_rows: list[list[float]]) -> list[int]:
    """Return the faces on the path with the largest gain; each match displaces the next."""
    best: dict[int, tuple[float, list[int]]] = {}  # the gain and the path that end at each face
    queue: list[tuple[list[float], float, list[int]]] = [(new_row, 0.0, [])]
    for row, path_gain, path in queue:  # extended whenever a gain improves
        for face, overlap in enumerate(row):
            if overlap > 0 and face not in path:
                gain = path_gain + overlap - matched_rows[face][face]
                if face not in best or gain > best[face][0] + _EPSILON:
                    best[face] = gain, [*path, face]
                    queue.append((matched_rows[face], *best[face]))
    return max([(0.0, []), *best.values()])[1]
