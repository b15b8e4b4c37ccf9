import json

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from whyqa.studies.plan import STUDIES, read_study
from whyqa.studies.records import RESULT_FORMAT
from whyqa.studies.scores import paired_gain
from whyqa.training.recipe import shipped
from whyqa.training.settings import resolve_settings

SHORT = ["--max_train_samples", "16", "--max_eval_samples", "6", "--num_train_epochs", "1"]


def write_study(folder, **content):
    (folder / "study.yaml").write_text(yaml.safe_dump(content, sort_keys=False))
    return folder / "study.yaml"


def write_result(folder, name, rights, first_id=0):
    answers = [{"id": str(first_id + place), "index": 0, "right": bool(right)} for place, right in enumerate(rights)]
    (folder / f"{name}.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in answers))
    record = {"format": RESULT_FORMAT, "split": "test", "validation_accuracy": 0.5, "seconds": 90}
    (folder / f"{name}.json").write_text(json.dumps(record))


def test_a_study_trains_each_run_once_and_reports(train_options, tmp_path, whyqa_json, whyqa_error):
    variants = {
        "baseline": {"settings": {"knowledge": "none"}},
        "best": None,
        "relations": {"settings": {"shuffle_relations": True}, "runs": 1},
    }
    results, models = tmp_path / "results", tmp_path / "models"
    study = write_study(tmp_path, seeds=[3, 4], variants=variants)
    command = ["study", study, *train_options, *SHORT, "-o", results, "--output_dir", models]
    assert [row["variant"] for row in whyqa_json(*command, "--only", "best-3")["variants"]] == ["best"]
    written = (results / "best-3.json").stat().st_mtime_ns

    rows = whyqa_json(*command)["variants"]
    assert (results / "best-3.json").stat().st_mtime_ns == written
    assert [(row["variant"], len(row["accuracies"])) for row in rows] == [
        ("baseline", 2),
        ("best", 2),
        ("relations", 1),
    ]
    assert rows[1]["gain"] == pytest.approx(rows[1]["mean"] - rows[0]["mean"])
    record = json.loads((results / "baseline-4.json").read_text())
    assert (record["settings"]["seed"], record["settings"]["knowledge"]) == (4, ["none"])
    assert rows[1]["mean"] == pytest.approx(rows[1]["validation"])
    assert (results / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert whyqa_json("ask", models / "best-4", "Who?", "--choices", "a", "b")["answer"] in "ab"

    assert "other settings (learning_rate)" in whyqa_error(*command, "--learning_rate", "0.5")
    whyqa_json(*command, "--only", "best-3", "--overwrite")
    assert (results / "best-3.json").stat().st_mtime_ns > written


def test_seeds_pair_by_question_and_published_figures_stand_apart(tmp_path, whyqa_json):
    variants = {"plain": {}, "better": {"published": 75.7}, "untrained": {}}
    study = write_study(tmp_path, seeds=[0, 1], published_with="a | paper", variants=variants)
    for name, rights in {"plain-0": "1100", "plain-1": "1000", "better-0": "1110", "better-1": "1110"}.items():
        write_result(tmp_path, name, map(int, rights))
    whyqa_json("study", study, "-o", tmp_path, "--report")
    # By question the gains are 0, 50, 100, 0, and by seed 25, 50: SE² = 2291.7 / 4 + 312.5 / 2 = 27.0².
    assert (tmp_path / "table.md").read_text().splitlines()[2:] == [
        "| `plain` | 2 | 50.0 | 37.5 ± 17.7 |  | 1.5 |  |",
        "| `better` | 2 | 50.0 | 75.0 ± 0.0 | +37.5 (-15.4 to +90.4) | 1.5 | 75.7 |",
        "",
        r"Published: a \| paper",
    ]


def test_folds_are_pooled_and_must_hold_the_same_questions(tmp_path, whyqa_json, whyqa_error):
    command = ["study", write_study(tmp_path, folds=[0, 1], variants={"a": {}, "b": {}}), "-o", tmp_path, "--report"]
    for name, rights, first_id in (("a-0", "0", 0), ("a-1", "110", 1), ("b-0", "1", 0), ("b-1", "110", 1)):
        write_result(tmp_path, name, map(int, rights), first_id)
    second = whyqa_json(*command)["variants"][1]
    assert (second["mean"], second["gain"]) == (75, 25)
    assert second["interval"] == pytest.approx([25 - 49, 25 + 49], abs=0.01)
    write_result(tmp_path, "b-1", [1, 1, 0], first_id=7)
    assert "different questions" in whyqa_error(*command)


@given(st.integers(0, 2**32), st.integers(1, 4), st.integers(2, 30))
def test_swapping_variant_and_baseline_mirrors_the_interval(seed, runs, questions):
    differences = np.random.default_rng(seed).integers(-1, 2, (runs, questions))
    gain, (low, high) = paired_gain(differences)
    assert low <= gain <= high
    assert paired_gain(-differences)[1] == pytest.approx((-high, -low))


def test_the_interval_covers_a_true_gain_when_seeds_vary():
    rng = np.random.default_rng(0)

    def differences():
        ease = rng.uniform(0.2, 0.7, 500)
        better, plain = (rng.random((3, 500)) < ease + gain + rng.normal(0, 0.01, (3, 1)) for gain in (0.05, 0))
        return better.astype(int) - plain

    intervals = [paired_gain(differences())[1] for _ in range(400)]
    assert 0.94 < np.mean([low < 0.05 < high for low, high in intervals]) < 1


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ({"variants": {"a": {}}}, [], "either seeds or folds"),
        ({"seeds": [0, 0], "variants": {"a": {}}}, [], "listed twice"),
        ({"seeds": [0], "variants": {"../a": {}}}, [], "will name files"),
        ({"seeds": [0], "variants": {"a": {"focus_k": 0}}}, [], "variants.a.focus_k"),
        ({"seeds": [0], "variants": {"a": {"published": 1}}}, [], "published_with"),
        ({"seeds": [0], "variants": {"a": {}, "b": {"settings": {"focus": 0}}}}, [], "Did you mean focus_k"),
        ({"seeds": [0], "variants": {"a": {}}}, ["--only", "b"], "no variant or run 'b'"),
        ({"seeds": [0], "variants": {"a": {}}}, ["--seed", "1"], "sets each run's seed"),
        ({"seeds": [0], "variants": {"a": {}}}, ["--report"], "no finished run"),
    ],
)
def test_a_mistake_is_named_before_any_training(content, options, message, tmp_path, whyqa_error):
    assert message in whyqa_error("study", write_study(tmp_path, **content), "-o", tmp_path / "results", *options)
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize("name", shipped(STUDIES))
def test_every_run_of_a_shipped_study_has_its_own_settings(name):
    settings = [
        json.dumps(resolve_settings(run.recipe, run.overrides).given, sort_keys=True)
        for run in read_study(name).runs({})
    ]
    assert len(set(settings)) == len(settings)
