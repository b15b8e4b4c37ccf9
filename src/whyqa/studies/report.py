"""A study's table and plot."""

from collections.abc import Sequence
from pathlib import Path

from ..data.io.files import atomic_file
from ..data.io.replacing import require_own_file
from ..reports.wording import markdown_text
from .scores import VariantScores


def gain_text(scores: VariantScores) -> str:
    if scores.gain is None or scores.interval is None:
        return ""
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(scores.gain, *scores.interval)


def _row(scores: VariantScores) -> list[str]:
    spread = "" if scores.deviation is None else f" ± {scores.deviation:.1f}"
    return [
        f"`{scores.variant}`",
        str(len(scores.accuracies)),
        "" if scores.validation is None else f"{scores.validation:.1f}",
        f"{scores.mean:.1f}{spread}",
        gain_text(scores),
        f"{scores.minutes:.1f}",
        "" if scores.published is None else f"{scores.published:g}",
    ]


def study_table(scores: Sequence[VariantScores], published_with: str | None) -> str:
    """In Markdown."""
    split = scores[0].split.capitalize()
    header = ["Variant", "Runs", "Best dev", f"{split} ± SD", "Gain (95% interval)", "Minutes a run", "Published"]
    width = len(header) - (published_with is None)
    lines = [f"| {' | '.join(cells[:width])} |" for cells in (header, ["---"] * width, *map(_row, scores))]
    return "\n".join([*lines, *(["", f"Published: {markdown_text(published_with)}"] if published_with else [])]) + "\n"


def _write_plot(scores: Sequence[VariantScores], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1.2 + 0.4 * len(scores)), layout="constrained")
    accuracy, gain = figure.subplots(1, 2, sharey=True)
    for place, variant in enumerate(scores):
        accuracy.errorbar(variant.mean, place, xerr=variant.deviation, fmt="o", color="C0", capsize=3)
        accuracy.plot(variant.accuracies, [place] * len(variant.accuracies), "|", color="grey")
        if variant.gain is not None and variant.interval:
            gain.errorbar(variant.gain, place, xerr=variant.interval[1] - variant.gain, fmt="o", color="C1", capsize=3)
    gain.axvline(0, color="grey", linewidth=1)
    gain.set_xlabel("Gain over the baseline, with 95% interval")
    accuracy.set_xlabel(f"{scores[0].split.capitalize()} accuracy (%): mean, SD and runs")
    accuracy.set_yticks(range(len(scores)), [variant.variant for variant in scores])
    accuracy.set_ylim(len(scores) - 0.5, -0.5)
    with atomic_file(path) as draft:
        figure.savefig(draft, format="png", dpi=110)


def require_free_for_report(folder: Path) -> None:
    require_own_file(folder / "table.md", lambda start: start.startswith("| Variant | Runs | Best dev |"))
    require_own_file(folder / "plot.png", lambda start: "Matplotlib" in start and (folder / "table.md").exists())


def write_report(scores: Sequence[VariantScores], published_with: str | None, folder: Path) -> None:
    with atomic_file(folder / "table.md") as draft:
        draft.write_text(study_table(scores, published_with), encoding="utf-8")
    _write_plot(scores, folder / "plot.png")
