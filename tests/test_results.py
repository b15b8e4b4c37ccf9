"""The docs, the recipes and the committed results must agree."""

import json
import re
from pathlib import Path

import pytest

import whyqa
from whyqa.studies.plan import read_study
from whyqa.studies.report import gain_text, study_table
from whyqa.studies.scores import score_study
from whyqa.training.run_folder import changed_settings
from whyqa.training.settings import resolve_settings

ROOT = Path(__file__).parents[1]
each_benchmark = pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "results").iterdir()))


def records(name):
    found = {path.stem: json.loads(path.read_text()) for path in (ROOT / "results" / name).glob("*.json")}
    assert found
    return found


@each_benchmark
def test_the_docs_show_the_table_that_the_results_give(name):
    study = read_study(name)
    table = study_table(score_study(study, ROOT / "results" / name), study.published_with)
    assert (ROOT / "results" / name / "table.md").read_text(encoding="utf-8") == table
    assert table in (ROOT / "docs/results.md").read_text(encoding="utf-8")


@each_benchmark
def test_the_readme_repeats_the_headline_figures(name):
    baseline, best, *_ = score_study(read_study(name), ROOT / "results" / name)
    row = re.search(rf"^\|.*`{name}`.*$", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE)[0]
    assert f"| {baseline.mean:.1f} | {best.mean:.1f} | {gain_text(best)} |" in row


@each_benchmark
def test_the_results_come_from_the_shipped_recipes(name):
    planned = {run.name: resolve_settings(run.recipe, run.overrides) for run in read_study(name).runs({})}
    for run, record in records(name).items():
        assert changed_settings(record["settings"], planned[run]) == []
        assert record["split"] == "test"


@each_benchmark
def test_the_results_are_marked_by_the_benchmarks_own_answers(name, real_data):
    for run, record in records(name).items():
        questions = whyqa.load_questions(name, split="test", fold=record["settings"].get("fold"))
        answers = [json.loads(line) for line in (ROOT / "results" / name / f"{run}.jsonl").read_text().splitlines()]
        assert [answer["id"] for answer in answers] == list(questions["id"])
        marks = [answer["index"] == label for answer, label in zip(answers, questions["label"], strict=True)]
        # The records go by the benchmark's key, even where it repeats the right choice.
        repeats = [row["choices"].count(row["choices"][row["label"]]) > 1 for row in questions]
        assert all(a["right"] == mark or repeat for a, mark, repeat in zip(answers, marks, repeats, strict=True))
