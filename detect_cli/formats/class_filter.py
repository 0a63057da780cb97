"""Mapping of the classes of detections to the classes of the labels."""

import logging
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from detect_cli.errors import DetectError
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.structures.boxes import DEFAULT_CLASSES

_log = logging.getLogger("detect_cli")


@dataclass(frozen=True)
class ClassFilter:
    """The selected classes of a label set. The default is for labels without a class field.

    Attributes:
        classes: Names of the selected classes.
        ids_by_name: Index in `classes` of each selected category. Merged categories share one.
        declared: Names of all categories in the labels, selected or not.
        names_by_id: Category name for each COCO category id in the labels.
        default_id: The class of detections that name none of `declared`; None if it is ambiguous.
    """

    classes: tuple[str, ...] = DEFAULT_CLASSES
    ids_by_name: Mapping[str, int] = field(default_factory=dict)
    declared: frozenset[str] = frozenset()
    names_by_id: Mapping[str, str] = field(default_factory=dict)
    default_id: int | None = 0

    def find_class_id(self, class_name: str) -> int | None:
        """Return the index in `classes` for `class_name`, or None if it is not selected."""
        category = match_class_name(class_name, self.declared)
        return self.ids_by_name.get(category) if category else None

    def map_detections(
        self, source: str | Path, images: Sequence[ImageAnnotations]
    ) -> list[ImageAnnotations]:
        """Return `images` with ids that index `classes`, without detections of other classes.

        Args:
            source: The result file, for messages.
            images: The detections of each image in `source`.

        Raises:
            DetectError: If it is ambiguous which class the detections belong to.
        """
        counts = Counter(name for image in images for name in image.class_names)
        detected = counts.keys() - {""}
        ids_by_name = {
            name: class_id
            for name in set(chain.from_iterable(image.classes for image in images))
            if (class_id := self.find_class_id(name)) is not None
        }
        unmatched = counts.keys() - ids_by_name
        if ids_by_name or all(match_class_name(name, self.declared) for name in detected):
            if skipped := unmatched - {""}:
                skipped_count = sum(counts[name] for name in skipped)
                message = "%s: skipped detections of other classes (%s): %d"
                _log.warning(message, source, _join_names(skipped), skipped_count)
            unmatched -= skipped
        if unmatched:
            ids_by_name |= dict.fromkeys(unmatched, self._get_default_id(source, unmatched - {""}))
        return [image.map_classes(ids_by_name, self.classes) for image in images]

    def _get_default_id(self, source: str | Path, unknown_names: set[str]) -> int:
        """Return the class of detections that have no class, or one of `unknown_names`."""
        unknown = _join_names(unknown_names)
        if len(unknown_names) > 1:
            raise DetectError(
                f"{source}: contains several classes that the labels do not name: {unknown}; "
                "select one with `detect run --class`"
            )
        if self.default_id is None:
            cause = f"the labels have no class {unknown}" if unknown else "a detection has no class"
            raise DetectError(
                f"{source}: {cause}; choose the class to evaluate with one --class, "
                f"or merge several with --category, among {_join_names(self.classes)}"
            )
        # A single-class detector may use another name than the labels, such as car for vehicle.
        default_name = self.classes[self.default_id]
        if unknown and DEFAULT_CLASSES[0] not in (unknown, default_name):
            message = "%s: the labels have no class %s, so its detections are evaluated as %s"
            _log.warning(message, source, unknown, default_name)
        return self.default_id


NO_CLASSES = ClassFilter()


def normalize_class_name(name: str) -> str:
    """Fold case, Unicode form and surrounding periods. Data sets of letters keep `a` and `A`."""
    if len(name) <= 1:
        return name
    return unicodedata.normalize("NFKC", name).casefold().strip(". ") or name


def match_class_name(name: str, candidates: Collection[str]) -> str | None:
    """Return `name` if it is among `candidates`, else its only spelling variant, else None.

    >>> match_class_name("face", ["Face", "car"]), match_class_name("a", ["A"])
    ('Face', None)
    """
    if name in candidates:
        return name
    normalized = normalize_class_name(name)
    variants = [other for other in candidates if normalize_class_name(other) == normalized]
    return variants[0] if len(variants) == 1 else None


def _join_names(names: Iterable[str]) -> str:
    """Return `names` sorted and comma-separated."""
    return ", ".join(sorted(names))
