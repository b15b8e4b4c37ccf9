"""A run's model card: the model's card from `model_cards/`, filled in with what this run used and scored."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from huggingface_hub import EvalResult, ModelCardData

from .answering import Answerer
from .data.files import atomic_file, hash_file, hash_values
from .data.prepared import Origin
from .data.processor import KnowledgeProcessor
from .data.retriever_files import describe_source, public_name
from .wording import describe_answer, markdown_text

_DATASETS = {
    "csqa": ("tau/commonsense_qa", "CommonsenseQA, in-house split", "Talmor et al. 2019; split by Lin et al. 2019"),
    "csqa-official": ("tau/commonsense_qa", "CommonsenseQA", "Talmor et al. 2019"),
    "obqa": ("allenai/openbookqa", "OpenBookQA", "Mihaylov et al. 2018"),
    "medqa": ("GBaker/MedQA-USMLE-4-options-hf", "MedQA-USMLE", "Jin et al. 2020"),
    "storycloze": ("LSDSem/story_cloze", "Story Cloze, one of five folds", "Mostafazadeh et al. 2016"),
    "storycloze-official": ("LSDSem/story_cloze", "Story Cloze", "Mostafazadeh et al. 2016"),
}
_OWN_DATASET = ("private", "the trainer's own data", "not published")
# Written for the card, so that it quotes no one's questions.
_EXAMPLE = {"question": "Where is a revolving door a security measure?", "choices": ["bank", "library", "mall"]}


def model_identity(folder: Path, processor: KnowledgeProcessor) -> str:
    """Changes with the saved weights, the knowledge or the settings, after which a run's scores no longer hold."""
    weights = [hash_file(path) for path in sorted(folder.glob("model*.safetensors"))]
    sources = [source.fingerprint for source in processor.retriever.sources]
    settings = replace(processor.retriever.settings, keyword_encoder="")
    return hash_values(weights, sources, repr(settings), processor.max_length, processor.source_length)


def describe_run(encoder: str, origin: Origin, scores: dict[str, Any], identity: str) -> dict[str, Any]:
    """What a card may say about a run. It holds none of the user's text or paths."""
    return {"encoder": public_name(encoder), **origin._asdict(), "scores": scores, "identity": identity}


def _card_data(model_type: str, run: dict[str, Any]) -> ModelCardData:
    dataset, title, _ = _DATASETS.get(run.get("benchmark") or "", _OWN_DATASET)
    results = [
        EvalResult("multiple-choice", dataset, title, "accuracy", scores[key], metric_name=name, dataset_split=split)
        for split in ("validation", "test")
        if (scores := run.get("scores", {}).get(split))
        for key, name in (("accuracy", "Accuracy"), ("accuracy_without_knowledge", "Accuracy without knowledge"))
    ]
    return ModelCardData(
        language="en",
        library_name="transformers",
        pipeline_tag="multiple-choice",
        tags=["whyqa", model_type],
        base_model=run["encoder"] if "/" in run.get("encoder", "") else None,
        datasets=[dataset] if run.get("benchmark") else None,
        model_name=f"whyqa-{model_type}",
        eval_results=results or None,
    )


def write_card(folder: Path, answerer: Answerer, run: dict[str, Any]) -> None:
    """`run` comes from `describe_run`, and is empty for a model that `whyqa train` did not make."""
    model_type, sources = answerer.model.config.model_type, answerer.processor.retriever.sources
    # The example cites facts, so it may draw only on knowledge that anyone may read.
    open_sources = [source for source in sources if source.provenance.licence]
    [answer] = Answerer(answerer.model, answerer.processor.with_knowledge(open_sources))([_EXAMPLE])
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters["text"] = markdown_text
    section = environment.from_string((files(__package__) / "templates/run_card.md").read_text("utf-8")).render(
        run=run,
        pair_score=answerer.model.config.pair_score,
        dataset=_DATASETS.get(run.get("benchmark") or "", _OWN_DATASET),
        sources=[describe_source(source) for source in sources],
        example=_EXAMPLE,
        example_output=describe_answer(answer),
        example_sources=[source.name for source in open_sources],
    )
    general = (files(f"{__package__}.model_cards") / f"{model_type}.md").read_text("utf-8")
    introduction, heading, rest = general.partition("\n## ")
    with atomic_file(folder / "README.md") as draft:
        header = _card_data(model_type, run).to_yaml()
        draft.write_text(f"---\n{header}\n---\n\n{introduction}\n{section}\n{heading}{rest}", encoding="utf-8")
