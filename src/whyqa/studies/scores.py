"""Each variant's accuracy and its paired gain over the baseline, from a study's result files alone."""

from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist, fmean, stdev

import numpy as np

from ..data.io.errors import InputError
from .plan import Study
from .records import Result, read_result

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class VariantScores:
    """Accuracies and gains are in %."""

    variant: str
    split: str
    accuracies: list[float]  # of each finished run
    mean: float
    deviation: float | None
    validation: float | None
    gain: float | None
    interval: tuple[float, float] | None
    minutes: float
    published: float | None


def paired_gain(differences: np.ndarray) -> tuple[float, tuple[float, float]]:
    """The mean of (seeds, questions) differences, and its 95% interval over both questions and seeds.

    SE² = Var(question means) / questions + Var(seed means) / seeds
    """
    variance = sum(
        means.var(ddof=1) / len(means) for means in (differences.mean(0), differences.mean(1)) if len(means) > 1
    )
    mean, margin = float(differences.mean()), float(_Z95 * np.sqrt(variance))
    return mean, (mean - margin, mean + margin)


def _differences(name: str, own: dict[int, Result], baseline: dict[int, Result], are_folds: bool) -> np.ndarray | None:
    shared = [number for number in own if number in baseline]
    if not shared:
        return None
    # Each fold has its own questions; all seeds share theirs.
    if any(run.ids != baseline[n if are_folds else shared[0]].ids for n in shared for run in (own[n], baseline[n])):
        raise InputError(f"{name} and the baseline were scored on different questions, so they cannot be paired.")
    by_run = [100 * (own[number].is_right - baseline[number].is_right) for number in shared]
    return np.concatenate(by_run)[None] if are_folds else np.stack(by_run)


def score_study(study: Study, folder: Path) -> list[VariantScores]:
    """Variants with no finished run are left out."""
    results: dict[str, dict[int, Result]] = {name: {} for name in study.variants}
    for run in study.runs({}):
        if (path := folder / f"{run.name}.json").is_file():
            results[run.variant][run.number] = read_result(path)
    baseline = next(iter(results.values()))
    scores = []
    for name, by_number in results.items():
        if not (runs := list(by_number.values())):
            continue
        differences = None if by_number is baseline else _differences(name, by_number, baseline, bool(study.folds))
        gain, interval = (None, None) if differences is None else paired_gain(differences)
        accuracies = [100 * float(run.is_right.mean()) for run in runs]
        on_validation = [100 * run.validation_accuracy for run in runs if run.validation_accuracy is not None]
        scores.append(
            VariantScores(
                variant=name,
                split=runs[0].split,
                accuracies=accuracies,
                mean=100 * float(np.concatenate([run.is_right for run in runs]).mean()),
                deviation=stdev(accuracies) if len(runs) > 1 else None,
                validation=fmean(on_validation) if on_validation else None,
                gain=gain,
                interval=interval,
                minutes=fmean(run.seconds for run in runs) / 60,
                published=study.variants[name].published,
            )
        )
    return scores
