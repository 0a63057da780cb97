"""Selection of the categories and the split of a label set."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from detect_cli.errors import DetectError
from detect_cli.formats.class_filter import ClassFilter, normalize_class_name
from detect_cli.formats.yolo_columns import PolygonAudit
from detect_cli.structures.boxes import DEFAULT_CLASSES

_SPLIT_PATTERN = re.compile(r"(train|val|test)(?:ing|id|idation)?\d*", re.IGNORECASE)


class CategoryError(DetectError):
    """The labels are valid, but the requested category is unknown or ambiguous."""


@dataclass
class LabelFilter:
    """Selects categories and a split, and records what the readers encounter.

    Attributes:
        requested: Requested categories; empty to select all.
        merge: Whether the requested categories are merged into one class.
        split: Requested split.
        training: Whether the default split is the training split instead of the validation split.
        image_directory_split: The split that the provided image directory is named after.
        selected_split: The split that was read.
        splits: All splits of the data set.
        files: The files that were read.
        names_by_id: The category names of a COCO file, by id.
        declared_categories: The categories that the data set lists, in its order.
        encountered_categories: Every category with an object, selected or not.
        aliases: The name of each YOLO class that was requested by id.
        polygons: Statistics of the YOLO lines that were read as polygons.
    """

    requested: Collection[str] = ()
    merge: bool = False
    split: str | None = None
    training: bool = False
    image_directory_split: str | None = None
    selected_split: str | None = None
    splits: tuple[str, ...] = ()
    files: list[Path] = field(default_factory=list)
    names_by_id: dict[str, str] = field(default_factory=dict)
    declared_categories: list[str] = field(default_factory=list)
    encountered_categories: set[str] = field(default_factory=set)
    aliases: dict[str, str] = field(default_factory=dict)
    polygons: PolygonAudit = field(default_factory=PolygonAudit)

    def select_category(self, category: str, alias: str | None = None) -> bool:
        """Record `category` and return whether it is requested, by name or as `alias`."""
        self.encountered_categories.add(category)
        if not alias:
            return not self.requested or category in self.requested
        first_category = self.aliases.setdefault(alias, category)
        if first_category != category:
            raise CategoryError(
                f"class id {alias} is both {first_category!r} and {category!r}; select it by name"
            )
        return True

    def build_class_filter(self, path: str | Path) -> ClassFilter:
        """Return the selected classes, once all labels in `path` have been read.

        Raises:
            CategoryError: If the requested categories are unknown or ambiguous.
        """
        encountered = sorted(self.encountered_categories, key=get_category_sort_key)
        available = list(dict.fromkeys([*self.declared_categories, *encountered]))
        requested = list(dict.fromkeys(self.aliases.get(name, name) for name in self.requested))
        if not available and not self.merge and len(requested) <= 1:
            available = requested  # it names the class of a format without a class field
        else:
            self._check_requested(path, requested, encountered if self.merge else available)
        selected = requested or available
        if not selected:
            return ClassFilter()

        ids_by_name = {name: index for index, name in enumerate(selected)}
        classes = tuple(selected)
        if self.merge:
            merged_name = " or ".join(name for name in selected if not name.isdecimal())
            classes = (merged_name,) if merged_name else DEFAULT_CLASSES
            ids_by_name = dict.fromkeys(selected, 0)
        elif classes == ("0",) and not requested:  # YOLO labels without names
            classes = DEFAULT_CLASSES
        ids_by_name.setdefault(classes[0], 0)
        candidate_ids = {ids_by_name[name] for name in requested or encountered or selected}
        default_id = candidate_ids.pop() if len(candidate_ids) == 1 else None
        declared = frozenset([*available, *classes])
        return ClassFilter(classes, ids_by_name, declared, self.names_by_id, default_id)

    def _check_requested(self, path: str | Path, requested: list[str], choices: list[str]) -> None:
        """Reject a requested category that is not among `choices`, and misspelled categories."""
        option = "category" if self.merge else "class"
        if requested and not choices:
            raise CategoryError(f"{path}: names no {option}")
        for name in requested:
            if name not in choices:
                raise CategoryError(f"{path}: {_format_choices(option, name, choices)}")
        # The objects of a spelling variant would count as background, or as another class.
        spellings = {normalize_class_name(name): name for name in requested}
        for variant in sorted(self.encountered_categories.difference(requested)):
            normalized = normalize_class_name(variant)
            if normalized in spellings:
                raise CategoryError(
                    f"{path}: the category {spellings[normalized]!r} is also spelled {variant!r}; "
                    "correct the labels, or pass both to --category (merged) or --class (separate)"
                )
            if not requested:
                spellings[normalized] = variant

    def select_split(self, path: str | Path, splits: Collection[str]) -> str:
        """Record and return the requested or default one among the `splits` of `path`."""
        defaults = ("train", "trainval") if self.training else ("val", "test")
        preferences = [self.split] if self.split else [self.image_directory_split, *defaults]
        matches: list[str] = []
        for preferred in filter(None, preferences):
            if preferred in splits:
                matches.append(preferred)
            if split_type := get_split_type(preferred):
                matches += [split for split in splits if get_split_type(split) == split_type]
        if not self.split and not matches and len(splits) == 1:
            matches = [split for split in splits if not get_split_type(split)]  # CVAT's `default`
        # Omit VOC's per-category lists, such as `car_val`.
        self.splits = tuple(split for split in splits if split.partition("_")[2] not in splits)
        if not matches:
            raise DetectError(f"{path}: {_format_choices('split', self.split, self.splits)}")
        self.selected_split = matches[0]
        return matches[0]


def _format_choices(option: str, unknown: str | None, choices: Iterable[str]) -> str:
    """Return the message that lists the valid values of `option`."""
    cause = "" if unknown is None else f"has no {option} {unknown!r}; "
    return f"{cause}choose with --{option} among {', '.join(sorted(choices))}"


def get_category_sort_key(category: str) -> tuple[bool, int, str]:
    """Return a key that sorts class ids numerically, before names in alphabetical order."""
    is_id = category.isdecimal()
    return not is_id, len(category) if is_id else 0, category


def get_split_type(name: str) -> str:
    """Return `train`, `val` or `test` for any spelling of these, and "" for another `name`.

    >>> [get_split_type(name) for name in ("Training", "valid", "val2017", "valley")]
    ['train', 'val', 'val', '']
    """
    match = _SPLIT_PATTERN.fullmatch(name)
    return match[1].lower() if match else ""


def find_split_name(directory_names: Iterable[str]) -> str | None:
    """Return the first of `directory_names` that names a split."""
    return next(filter(get_split_type, directory_names), None)
