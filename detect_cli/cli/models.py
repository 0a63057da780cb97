"""`detect models`: list the bundled models, or describe one model."""

from collections.abc import Sequence

import click

lazy from detect_cli.detector import Detector
lazy from detect_cli.pipeline.model_file import list_bundled_models, load_model
lazy from detect_cli.utils.escaping import escape_unprintable


@click.command()
@click.argument("name", required=False)
def models(name: str | None) -> None:
    """List the bundled models, with their sources and license terms.

    With NAME, which may also be a model file, show that model's classes and default settings.
    """
    rows = _describe_model(name) if name else _list_models()
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo(escape_unprintable("  ".join(map(str.ljust, row, widths, strict=True)).rstrip()))


def _list_models() -> Sequence[tuple[str, ...]]:
    """Return a header, and one row for each bundled model."""
    rows = [("NAME", "OBJECT", "WINDOW", "SOURCE", "TERMS")]
    for model in map(load_model, list_bundled_models()):
        cascades = [view.cascade for view in model.views]
        window_sizes = dict.fromkeys(f"{cascade.width}x{cascade.height}" for cascade in cascades)
        classes = ", ".join(model.class_names)
        description = f"{classes} ({model.note})" if model.note else classes
        rows.append((model.name, description, " ".join(window_sizes), model.source, model.terms))
    return rows


def _describe_model(name: str) -> Sequence[tuple[str, ...]]:
    """Return the captions and values that describe the model `name`."""
    detector = Detector(name)
    model = detector.model
    min_sizes = [
        f"{detector.scale_policy.get_min_width(width, height):.0f} at {width}x{height}"
        for width, height in ((640, 480), (1920, 1080), (4000, 3000))
    ]
    network_sizes = [f"{config.network.input_size} pixels" for config in model.networks]
    rows = [
        ("name", model.name),
        ("classes", ", ".join(model.class_names)),
        ("note", model.note),
        ("source", model.source),
        ("license", model.terms),
        ("--min-score", str(detector.min_score)),
        ("--min-size", ", ".join(min_sizes)),
        ("--scale-factor", str(model.scale_factor)),
        ("--wobble", str(model.wobble)),
        ("scores", "probabilities" if model.calibration else "summed beliefs"),
        ("landmarks", str(model.landmark_count)),
        ("views", str(len(model.views))),
        ("network inputs", ", ".join(network_sizes)),
        ("file", str(model.path)),
    ]
    return [row for row in rows if row[1]]
