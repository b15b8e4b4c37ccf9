"""Recipes, flags, and which settings each model has."""

import pytest

from whyqa.cli.setting_flags import parse_settings
from whyqa.data.io.errors import InputError
from whyqa.modeling.models import MODELS
from whyqa.training.recipe import RECIPES, read_recipe, shipped
from whyqa.training.settings import resolve_settings, run_setting_types


@pytest.mark.parametrize("recipe", sorted(set(shipped(RECIPES)) - {"default"}))
def test_every_recipe_resolves_and_paper_recipes_have_no_additions(recipe, model_type):
    run = resolve_settings(recipe, {"model": model_type})
    if recipe.endswith("-paper"):
        assert (run.config["path_score"], run.config["similarity_score"], run.retrieval["max_text_facts"]) == (
            False,
            False,
            0,
        )
    assert (run.model, run.output_dir) == (model_type, f"runs/{recipe}")
    assert read_recipe(recipe)["model"] in MODELS


@pytest.mark.parametrize(
    ("key", "owner"), [("focus_k", "gticqa"), ("max_nodes", "gticqa"), ("dropout", "aks"), ("source_length", "aks")]
)
def test_a_setting_never_changes_the_model(key, owner, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"model: termsum\n{key}: 9")
    for recipe, overrides in (("csqa", {key: "9"}), (str(tmp_path / "mine.yaml"), {})):
        with pytest.raises(InputError, match=f"{key} is not a setting of the model termsum.*--model {owner}"):
            resolve_settings(recipe, overrides)
    assert resolve_settings("csqa", {key: "9", "model": owner}).given[key] in (9, [9])


def test_another_model_changes_only_the_settings_that_a_recipe_keeps_for_its_own():
    own, other = (resolve_settings("csqa", {"model": model}).given for model in ("termsum", "gticqa"))
    assert own == other | {"model": "termsum", "head_learning_rate": 0.01}
    assert "head_learning_rate" not in other


def test_flags_take_lists_dashes_equals_signs_and_yaml():
    flags = "--knowledge a.csv 7 --max-nodes=9 --keybert --neighbours no --eval_strategy no --fold 2 --dataset 1"
    words = [*flags.split(), "--epoch_decay", "null", "--lr_scheduler_kwargs", "{power: 2}", "--report_to", "none"]
    run = resolve_settings(None, parse_settings(words, run_setting_types()))
    assert (run.knowledge, run.dataset, run.fold, run.schedule.epoch_decay) == (["a.csv", "7"], "1", 2, None)
    assert run.retrieval == {"max_nodes": 9, "keybert": True, "neighbours": False}
    assert [run.arguments[key] for key in ("eval_strategy", "lr_scheduler_kwargs", "report_to")] == [
        "no",
        {"power": 2},
        "none",
    ]


def test_only_a_real_quiz_gets_unlinked_copies_by_default():
    assert resolve_settings(None, {"dataset": "quiz.csv"}).unlinked_share > 0
    assert resolve_settings(None, {"knowledge": "facts.csv"}).unlinked_share == 0


def test_a_users_own_recipe_keeps_its_unlinked_share(tmp_path):
    (tmp_path / "mine.yaml").write_text("knowledge: facts.csv\nunlinked_share: 0.4\n")
    assert resolve_settings(str(tmp_path / "mine.yaml"), {}).unlinked_share == 0.4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--lerning_rate", "1"], "Did you mean learning_rate"),
        (["--num_train_epochs", "many"], "num_train_epochs: expected"),
        (["--max_nodes", "-1"], "max_nodes must be from 0"),
        (["--model", "bert"], "one of gticqa, aks, termsum"),
        (["--pair_score", "false"], "is `--model termsum`"),
        (["--seed", "1", "2"], "Expected --key value, found '2'"),
        (["--knowledge"], "--knowledge: expected at least one"),
        (["--model", "termsum", "--similarity_score", "no", "--knowledge", "none"], "cannot tell the choices apart"),
        (["--source_selection", "hard"], "not a setting of the model gticqa"),
        (["--num_mif_layers", "9"], "the encoder has 3 layers"),
        (["--encoder", "no/such"], "Cannot load the encoder"),
        (["--dataset", "nothing.csv"], "No questions at nothing.csv"),
        (["--knowledge", "nothing.csv"], "No knowledge at nothing.csv"),
        (["--eval_strategy", "sometimes"], "sometimes"),
        (["--fold", "2"], "Only the dataset storycloze has folds"),
    ],
)
def test_mistakes_are_named_before_anything_is_written(options, message, train_options, tmp_path, whyqa_error):
    assert message in whyqa_error("train", *train_options, *options, "--output_dir", tmp_path / "run")
    assert not (tmp_path / "run").exists()
