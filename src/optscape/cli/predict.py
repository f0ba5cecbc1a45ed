"""`optscape predict`: a selector's decisions on recorded samples."""

import argparse
import math
import sys
from pathlib import Path

from optscape.cli import Commands, print_csv, ranges
from optscape.cli.features import add_sample_arguments


def register(commands: Commands) -> None:
    """Add the `predict` command."""
    parser = commands.add_parser("predict", help="print a selector's choice for each sample, as CSV")
    parser.add_argument("selector", type=Path, help="a file from `optscape export`")
    add_sample_arguments(parser)
    add = parser.add_argument
    add(
        "--bounds",
        type=_box,
        help="LOW:HIGH, or one for each variable with commas; by default, a sample's range",
    )
    add("--population", type=int, help="cut each run into iterations of this size")
    add("--features", action="store_true", help="also print what the model reads: features or an embedding")
    add("--trust", action="append", default=[], metavar="MODULE", help="let the selector use this plug-in")
    parser.set_defaults(action=predict)


def predict(options: argparse.Namespace) -> None:
    """Print the selector's choice for each sample, and note how the samples differ from its training."""
    from optscape.samples.reading import SampleReader
    from optscape.solve.predict import decide_on_recordings, differences_from_training, input_names
    from optscape.solve.selector import Selector

    if options.trust:
        from optscape.core.targets import use_project

        use_project(Path.cwd())
    selector = Selector.load(options.selector, options.trust)
    # A selector that was trained on files reads new ones in the same way.
    settings = selector.about.get("suite", {}) if selector.probe.draws == "recording" else {}
    settings = settings | {key: value for key, value in vars(options).items() if value is not None}
    reader = SampleReader(**{key: settings[key] for key in SampleReader.model_fields if key in settings})
    samples = list(reader.read(options.samples))
    predictions = decide_on_recordings(selector, samples, options.population, options.features)
    header = ["sample", "dimension", "evaluations", "choice", "confidence"]
    columns = selector.representation.columns() if selector.representation else None
    header += input_names(columns, len(predictions[0].inputs)) if options.features else []
    print_csv(
        header,
        (
            [
                sample.name,
                sample.dimension,
                evaluations,
                choice,
                "" if math.isnan(confidence) else round(confidence, 4),
                *inputs,
            ]
            for sample, evaluations, choice, confidence, inputs in predictions
        ),
    )
    for difference in differences_from_training(selector, samples):
        print(f"note: {difference}", file=sys.stderr)


def _box(text: str) -> list[tuple[float, float]]:
    parts = ranges(text)
    if any(part.log or part.integer for part in parts):
        raise argparse.ArgumentTypeError("samples are read as they are, so :log does not apply, nor :int")
    return [(part.low, part.high) for part in parts]
