"""A checkpoint's card: its model's card from `model_cards/`, filled in with what it holds, used and scored."""

from importlib.resources import files
from typing import NamedTuple

import jinja2
from huggingface_hub import EvalResult, ModelCardData

from ..data.questions.benchmarks import Benchmark, find_benchmark
from ..data.retrieval.retriever_files import SourceDescription
from ..outputs import Answer, RunDescription
from .wording import describe_answer, markdown_text

# Written for the card, so that it quotes no one's questions.
CARD_QUESTION = {"question": "Where is a revolving door a security measure?", "choices": ["bank", "library", "mall"]}


class CardFacts(NamedTuple):
    model_type: str
    terms: list[str]
    settings: dict[str, object]
    support_threshold: float | None
    reader: str | None
    sources: list[SourceDescription]
    example: Answer  # to CARD_QUESTION
    example_sources: list[str]
    run: RunDescription | None  # None for a model that `whyqa train` did not make


def _card_data(model_type: str, run: RunDescription | None, benchmark: Benchmark | None) -> ModelCardData:
    hub_id, title = (benchmark.hub_id, benchmark.title) if benchmark else (None, "the trainer's own data")
    dataset = hub_id or (run and run["benchmark"]) or "private"
    by_split = {"validation": run["scores"].get("validation"), "test": run["scores"].get("test")} if run else {}
    results = [
        EvalResult(
            "multiple-choice", dataset, title, "accuracy", scores.get(key), metric_name=name, dataset_split=split
        )
        for split, scores in by_split.items()
        if scores and not scores.get("made_from_facts")
        for key, name in (("accuracy", "Accuracy"), ("accuracy_without_knowledge", "Accuracy without knowledge"))
    ]
    return ModelCardData(
        language="en",
        library_name="transformers",
        pipeline_tag="multiple-choice",
        tags=["whyqa", model_type],
        base_model=run["encoder"] if run and "/" in run["encoder"] else None,
        datasets=[hub_id] if hub_id else None,
        model_name=f"whyqa-{model_type}",
        eval_results=results or None,
    )


def render_card(facts: CardFacts) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("whyqa.reports"),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["text"] = markdown_text
    benchmark = find_benchmark(facts.run and facts.run["benchmark"])
    introduction, heading, rest = (
        (files("whyqa.model_cards") / f"{facts.model_type}.md").read_text("utf-8").partition("\n## ")
    )
    return environment.get_template("card.md").render(
        header=_card_data(facts.model_type, facts.run, benchmark).to_yaml(),
        introduction=introduction,
        about_the_model=heading + rest,
        benchmark=benchmark,
        question=CARD_QUESTION,
        example_output=describe_answer(facts.example),
        **facts._asdict(),
    )
