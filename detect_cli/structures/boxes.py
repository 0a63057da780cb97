"""The records of arrays that hold windows and detections."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, cast

import numpy as np
from numpy.typing import ArrayLike

from detect_cli.errors import DetectError
from detect_cli.structures.box_ops import xywh_to_centers, xywh_to_xyxy

DEFAULT_CLASSES = ("object",)


@dataclass(frozen=True, eq=False)
class _BoxArrays:
    """Parallel arrays, called columns, with one row for each of N boxes.

    Attributes:
        xywh: `(N, 4)` float64 left, top, width and height, in pixels.
        landmarks: `(N, P, 2)` x and y of P points, in pixels; NaN where a box has none. Optional.
        turns: `(N,)` clockwise image rotation that makes the object upright, in degrees. Optional.
        class_ids: `(N,)` index of each box's class in `classes`; by default, 0.
        classes: The names of all classes, whether or not a box has them. It is not a column.
    """

    xywh: np.ndarray
    landmarks: np.ndarray | None = field(default=None, kw_only=True)
    turns: np.ndarray | None = field(default=None, kw_only=True)
    class_ids: np.ndarray = field(default=cast("np.ndarray", None), kw_only=True)
    classes: tuple[str, ...] = field(default=DEFAULT_CLASSES, kw_only=True)

    def __post_init__(self) -> None:
        if self.class_ids is None:
            self.__dict__["class_ids"] = np.zeros(len(self.xywh), int)
        if self.xywh.shape[1:] != (4,):
            raise DetectError(f"xywh must have shape (N, 4), got {self.xywh.shape}")
        if self.landmarks is not None and self.landmarks.shape[2:] != (2,):
            raise DetectError(f"landmarks must have shape (N, P, 2), got {self.landmarks.shape}")
        row_shape = self.xywh.shape[:1]
        for name, column in self.get_columns().items():
            if column.shape[:1] != row_shape:
                raise DetectError(
                    f"{name} must have {len(self)} rows, as xywh does, got shape {column.shape}"
                )

    def __len__(self) -> int:
        return len(self.xywh)

    def __getitem__(self, rows: Any) -> Self:
        """Return the rows that an integer, a slice, a mask or an index array selects."""
        if isinstance(rows, int | np.integer):
            rows = [rows]
        columns = {name: column[rows] for name, column in self.get_columns().items()}
        return type(self)(**columns, classes=self.classes)

    def get_columns(self) -> dict[str, np.ndarray]:
        """Return the columns that are not `None`, by name."""
        return {
            name: column
            for name, column in self.__dict__.items()
            if column is not None and name != "classes"
        }

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        """Return the rows of all `parts`, in order, with every column that any part has.

        Missing values, such as the landmarks of a car among faces, are NaN in a floating-point
        column and 0 in an integer column. Classes are matched by name.
        """
        classes = parts[0].classes
        if any(part.classes != classes for part in parts):
            classes = tuple(dict.fromkeys(name for part in parts for name in part.classes))
            parts = [part.select_classes(classes) for part in parts]
        columns: dict[str, Any] = {"classes": classes}
        for name in parts[0].__dict__.keys() - columns.keys():
            arrays = [part.__dict__[name] for part in parts]
            row_shapes = {None if array is None else array.shape[1:] for array in arrays}
            if len(row_shapes) > 1:
                columns[name] = _concatenate_padded(arrays, [len(part) for part in parts])
            elif None not in row_shapes:
                columns[name] = np.concatenate(arrays)
        return cls(**columns)

    def select_classes(self, classes: Sequence[str]) -> Self:
        """Return the rows whose class is in `classes`, with `class_ids` that index `classes`."""
        if tuple(classes) == self.classes:
            return self
        id_map = np.array([classes.index(name) if name in classes else -1 for name in self.classes])
        class_ids = id_map[self.class_ids]
        return replace(self, class_ids=class_ids, classes=tuple(classes))[class_ids >= 0]

    @property
    def class_names(self) -> list[str]:
        """The class name of each of the N boxes."""
        return [self.classes[class_id] for class_id in self.class_ids.tolist()]

    @property
    def xyxy(self) -> np.ndarray:
        """`(N, 4)` left, top, right and bottom, in pixels."""
        return xywh_to_xyxy(self.xywh)

    @property
    def centers(self) -> np.ndarray:
        """`(N, 2)` x and y, in pixels."""
        return xywh_to_centers(self.xywh)

    @property
    def sizes(self) -> np.ndarray:
        """`(N, 2)` width and height, in pixels."""
        return self.xywh[:, 2:]


@dataclass(frozen=True, eq=False)
class Boxes(_BoxArrays):
    """Detections. Iteration yields `(x, y, width, height, score)` tuples.

    Attributes:
        scores: `(N,)` values that `min_score` is compared with.
        beliefs: `(N,)` summed belief of each box's windows, per pass.

    >>> list(Boxes.from_columns(xywh=[[4, 2, 20, 30]], scores=[0.9], beliefs=[1.5]))
    [(4.0, 2.0, 20.0, 30.0, 0.9)]
    """

    scores: np.ndarray
    beliefs: np.ndarray

    @classmethod
    def from_columns(
        cls,
        xywh: ArrayLike = (),
        scores: ArrayLike = (),
        beliefs: ArrayLike = (),
        landmarks: ArrayLike | None = None,
        turns: ArrayLike | None = None,
        class_ids: ArrayLike | None = None,
        classes: Sequence[str] = DEFAULT_CLASSES,
    ) -> Self:
        """Create boxes from array-likes that are named as the attributes; by default, no boxes."""
        has_landmarks = landmarks is not None and np.ndim(landmarks) > 1  # [] has lost its shape
        return cls(
            np.array(xywh, float).reshape(-1, 4),
            np.array(scores, float),
            np.array(beliefs, float),
            landmarks=np.array(landmarks, float) if has_landmarks else None,
            turns=None if turns is None else np.array(turns, int),
            class_ids=np.zeros(np.size(xywh) // 4, int)
            if class_ids is None
            else np.array(class_ids, int),
            classes=tuple(classes),
        )

    def __iter__(self) -> Iterator[tuple[float, ...]]:
        return map(tuple, np.column_stack([self.xywh, self.scores]).tolist())

    def to_dicts(self) -> list[dict[str, Any]]:
        """Return each box as a detection of the `jsonl` format, with coordinates rounded to 0.01.

        >>> Boxes.from_columns([[4, 2, 20.004, 30]], [0.9], [1.5], classes=["face"]).to_dicts()
        [{'x': 4.0, 'y': 2.0, 'width': 20.0, 'height': 30.0, 'score': 0.9, 'belief': 1.5, \
'class': 'face'}]
        """
        detections = []
        for index, (*xywh, score) in enumerate(self):
            detection: dict[str, Any] = {
                key: round(value, 2) + 0.0  # adding 0.0 converts -0.0
                for key, value in zip(("x", "y", "width", "height"), xywh, strict=True)
            }
            detection["score"] = score
            detection["belief"] = self.beliefs[index].item()
            detection["class"] = self.classes[self.class_ids[index]]
            detections.append(detection | self.get_optional_fields(index))
        return detections

    def get_optional_fields(self, index: int) -> dict[str, Any]:
        """Return the JSON values of `landmarks` and `turn`, if the box at `index` has them."""
        values: dict[str, Any] = {}
        if self.landmarks is not None:
            points = self.landmarks[index]
            points = points[~np.isnan(points[:, 0])]
            if len(points):
                values["landmarks"] = (points.round(2) + 0.0).tolist()
        if self.turns is not None:
            values["turn"] = int(self.turns[index])
        return values

    def sort_by_score(self) -> Self:
        """Return the boxes by decreasing score. Ties keep their order."""
        return self[np.argsort(-self.scores, kind="stable")]


@dataclass(frozen=True, eq=False)
class Windows(_BoxArrays):
    """Accepted windows, before merging.

    Attributes:
        beliefs: `(N,)` Dempster-Shafer belief that the window shows the object, in [0, 1].
        margins: `(N,)` margin of the last stage, in [0, 1].
        stage_sums: `(N, S)` the cascade's stage sums, then each network's logit, then NaN.
        views: `(N,)` index of the view that found the window, counted through all models.
    """

    beliefs: np.ndarray
    margins: np.ndarray
    stage_sums: np.ndarray
    views: np.ndarray


def _concatenate_padded(arrays: list[Any], row_counts: list[int]) -> np.ndarray:
    """Concatenate `arrays` that may be `None` or differ in their trailing dimensions."""
    present = [array for array in arrays if array is not None]
    row_shape = [max(lengths) for lengths in zip(*(a.shape[1:] for a in present), strict=True)]
    dtype = np.result_type(*present)
    result = np.full((sum(row_counts), *row_shape), np.nan if dtype.kind == "f" else 0, dtype)
    start = 0
    for array, row_count in zip(arrays, row_counts, strict=True):
        if array is not None:
            result[start:][tuple(map(slice, array.shape))] = array
        start += row_count
    return result
