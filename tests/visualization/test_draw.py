import numpy as np
import pytest
from PIL import Image

from detect_cli import Boxes
from detect_cli.visualization.draw import create_palette, draw_boxes


def render_boxes(size, xywh, **columns):
    image, ones = Image.new("RGB", size, "white"), np.ones(len(xywh))
    draw_boxes(image, Boxes.from_columns(xywh, scores=ones / 2, beliefs=ones, **columns))
    return image


@pytest.mark.parametrize("side", [200, 4000])
def test_outlines_remain_visible_after_resizing(side):
    image = render_boxes((side, side), [[side / 4, side / 4, side / 2, side / 2]])
    middle_row = np.asarray(image.resize((800, 800), Image.Resampling.BOX))[400]
    [green] = np.nonzero(middle_row[:, 1].astype(int) - middle_row[:, 0] > 200)
    assert {round(column, -2) for column in green} == {200, 600}


@pytest.mark.parametrize("gap", [12, 40])
def test_score_labels_do_not_cover_boxes(gap):
    corners = [(100 + (60 + gap) * x, 100 + (70 + gap) * y) for x, y in np.ndindex(6, 4)]
    is_drawn = (
        np.asarray(render_boxes((4000, 3000), [(x, y, 60, 70) for x, y in corners]))[..., 0] < 255
    )
    assert not any(is_drawn[y + 1 : y + 69, x + 1 : x + 59].any() for x, y in corners)
    has_label = [is_drawn[y - 9, x + 30] and is_drawn[y - 7, x + 30] for x, y in corners]
    assert all(has_label[:: 1 if gap == 40 else 4])


def test_landmarks_are_drawn_as_dots():
    image = render_boxes((200, 200), [[50, 50, 100, 100]], landmarks=[[(80, 90), (120, 90)]])
    assert [image.getpixel((x, 90))[0] for x in (80, 100, 120)] == [0, 255, 0]


@pytest.mark.parametrize("class_count", [2, 6, 13, 20, 80])
def test_palette_colors_are_distinct(class_count):
    palette = np.array(create_palette(class_count))
    distances = np.linalg.norm(palette[:, None] - palette, axis=-1)
    min_distance = distances[np.triu_indices(class_count, 1)].min()
    assert min_distance > (60 if class_count <= 20 else 10)


def test_each_box_has_color_of_its_class():
    xywh = [[20 + 100 * index, 50, 60, 60] for index in range(3)]
    landmarks = [[(50, 80)], [(np.nan, np.nan)], [(250, 80)]]
    image = render_boxes(
        (320, 200), xywh, landmarks=landmarks, class_ids=[1, 0, 1], classes=["car", "face"]
    )
    car_color, face_color = create_palette(2)
    assert [image.getpixel((x - 1, 80)) for x, *_ in xywh] == [face_color, car_color, face_color]
    assert image.getpixel((49, 79)) == face_color


def test_label_distinguishes_names_only_with_several_classes():
    names = [
        "cat",
        "dog",
        "é",
        "è",
        "кот",
        "кит",
        "猫",
        "犬",
        "😀",
        "🐕",
        "a\nb",
        "\udce9",
        "\ud800",
    ]
    xywh = [[50, 50, 100, 100]]
    several = {render_boxes((400, 200), xywh, classes=[name, "x"]).tobytes() for name in names}
    single = {render_boxes((400, 200), xywh, classes=[name]).tobytes() for name in names}
    assert (len(several), len(single)) == (len(names), 1)


def test_each_class_is_named_even_without_free_space():
    xywh = [[0, 0, 200, 200], [80, 80, 40, 40]]
    images = [
        render_boxes((200, 200), xywh, class_ids=[0, 1], classes=classes).tobytes()
        for classes in (["bus", "cat"], ["bus", "dog"], ["car", "cat"])
    ]
    assert len(set(images)) == 3
