"""Draw boxes, class names, scores and landmarks on an image."""

import colorsys
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from detect_cli.structures.box_ops import compute_intersection
from detect_cli.structures.boxes import Boxes
from detect_cli.utils.escaping import escape_unprintable
from detect_cli.visualization.fonts import select_font

type Color = tuple[int, ...]

_BLACK = (0, 0, 0)
_WHITE = (255, 255, 255)
_FIRST_HUE = 0.375  # green
_LIGHTNESS_LEVELS = (0.5, 0.78, 0.3)
_MAX_PURE_HUES = 6  # more classes also differ in lightness
_MIN_FONT_SIZE = 9  # pixels


def draw_boxes(image: Image.Image, boxes: Boxes) -> None:
    """Draw `boxes` on the RGB `image`, in place. Several classes each have a color and a name.

    Line widths and font sizes scale with the image, up to a limit set by the size of each box.
    """
    draw = ImageDraw.Draw(image)
    palette = create_palette(len(boxes.classes))
    colors = [palette[class_id] for class_id in boxes.class_ids.tolist()]
    short_sides = boxes.sizes.min(axis=1)
    line_widths = np.minimum(max(image.size) // 400, short_sides // 20).astype(int) + 1
    for (left, top, width, height), line_width, box_color in zip(
        boxes.xywh[::-1], line_widths[::-1], colors[::-1], strict=True
    ):
        # The dark border gives contrast. Both outlines are outside the box, to keep it visible.
        border_width = line_width + (line_width + 1) // 2
        for offset, color in ((border_width, _BLACK), (line_width, box_color)):
            corners = left - offset, top - offset, left + width + offset, top + height + offset
            draw.rectangle(corners, outline=color, width=offset)
    if boxes.landmarks is not None:
        for points, side, color in zip(boxes.landmarks, short_sides, colors, strict=True):
            for x, y in points[~np.isnan(points[:, 0])].tolist():
                draw.circle((x - 0.5, y - 0.5), max(side / 45, 0.5), color)
    _draw_labels(draw, image.size, boxes, line_widths, colors)


@cache
def create_palette(class_count: int) -> tuple[Color, ...]:
    """Return an RGB color for each class, with evenly spaced hues."""
    levels = _LIGHTNESS_LEVELS if class_count > _MAX_PURE_HUES else _LIGHTNESS_LEVELS[:1]
    colors = []
    for index in range(class_count):
        rgb = colorsys.hls_to_rgb(_FIRST_HUE + index / class_count, levels[index % len(levels)], 1)
        colors.append(tuple(round(255 * channel) for channel in rgb))
    return tuple(colors)


def _draw_labels(
    draw: ImageDraw.ImageDraw,
    size: tuple[int, int],
    boxes: Boxes,
    line_widths: np.ndarray,
    colors: list[Color],
) -> None:
    """Draw each label above, below or inside its box, unless it would cover a box or a label.

    With several classes, the first label of each may cover boxes, since it identifies a color.
    """
    has_names = len(boxes.classes) > 1
    max_font_size = max(size) // (64 if has_names else 40)  # names make labels several times wider
    class_names = boxes.class_names
    unnamed_classes = set(class_names) if has_names else set()
    box_areas = boxes.xywh.copy()
    label_areas = np.zeros_like(boxes.xywh)
    for index, (box, padding) in enumerate(zip(boxes, line_widths.tolist(), strict=True)):
        left, top, width, height, score = box
        class_name = class_names[index]
        label = f"{score:.2f}"
        font_path = None
        if has_names:
            name, font_path = select_font(escape_unprintable(class_name))
            label = f"{name} {label}"
        font_size = max(_MIN_FONT_SIZE, min(max_font_size, int(width / 2.4)))
        font = _load_font(font_path, font_size)
        *_, text_width, text_height = draw.textbbox((0, 0), label, font)
        label_width = text_width + 2 * padding
        label_height = text_height + 2 * padding

        x = max(0, min(left - padding, size[0] - label_width))
        inside_y = max(top, 0)
        ys = np.array([top - padding - label_height, top + height + padding, inside_y])
        candidates = np.array([[[x, y, label_width, label_height]] for y in ys])
        box_areas[index] = 0  # a label may overlap its own box
        covers_box = compute_intersection(candidates, box_areas).any(axis=1)
        box_areas[index] = left, top, width, height
        covers_box |= (ys == inside_y) & (label_height > height / 5)
        covers_label = compute_intersection(candidates, label_areas).any(axis=1)
        is_outside = (ys < 0) | (ys > size[1] - label_height)
        costs = covers_box + 2 * covers_label + 4 * is_outside
        if costs.min() and class_name not in unnamed_classes:
            continue

        unnamed_classes.discard(class_name)
        label_areas[index] = candidates[costs.argmin(), 0]
        y = ys[costs.argmin()].item()
        draw.rectangle((x, y, x + label_width - 1, y + label_height - 1), fill=colors[index])
        draw.text((x + padding, y), label, _select_text_color(colors[index]), font)


def _select_text_color(background: Color) -> Color:
    """Return black or white, whichever is more legible on `background`."""
    luma, _, _ = colorsys.rgb_to_yiq(*background)
    return _BLACK if luma > 100 else _WHITE


@lru_cache(maxsize=64)
def _load_font(path: str | None, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Return the font in `path`, or Pillow's default font, at `size` pixels."""
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)
