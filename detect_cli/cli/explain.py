"""`detect explain`: visualize the detection pipeline for one image."""

from pathlib import Path
from typing import Any

import click

from detect_cli.cli.detector_options import add_detector_options
from detect_cli.utils.atomic import check_inputs_not_overwritten
from detect_cli.utils.parallel import call_interruptibly
lazy from detect_cli.detector import Detector
lazy from detect_cli.visualization import plots
lazy from detect_cli.visualization.explain import draw_explanation

_PURPOSE = "an explanation"


@click.command()
@click.argument("image", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Output figure: PNG, JPEG, SVG or PDF.",
)
@add_detector_options
def explain(image: Path, output: Path, model: str, **options: Any) -> None:
    """Show why an image's boxes were found.

    The figure shows the accepted windows colored by belief, their density, the merged boxes, and
    the masses that each cascade stage and network assigns to the best window.
    """
    plots.check_format(output)
    detector = call_interruptibly(Detector, model, **options)
    check_inputs_not_overwritten([output], [image, *detector.model.files])
    plots.check_ownership(output, _PURPOSE)
    figure = call_interruptibly(draw_explanation, detector, image)
    plots.save_figure(figure, output, dpi=112, purpose=_PURPOSE)
