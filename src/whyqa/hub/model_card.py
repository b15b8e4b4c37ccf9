"""Gathers what a checkpoint's card says, and tells whether a run's scores still describe it."""

from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

from ..data.io.errors import InputError
from ..data.io.files import atomic_file, hash_file, hash_values, read_json
from ..data.processor import Processor
from ..data.retrieval.retriever_files import describe_source, public_name
from ..data.retrieval.settings import RetrievalSettings
from ..inference.answering import Answerer
from ..modeling.base import KnowledgeModel
from ..outputs import RunDescription
from ..reports.cards import CARD_QUESTION, CardFacts, render_card
from .saved_model import RUN_FILE, load_model

CARD_FILE = "README.md"
_SEAL = "\n<!-- As whyqa wrote it: "  # followed by a hash, which any edit breaks
# Stored identities were made from these. Never add one: any other counts only where it is not at its default.
_FIRST_SETTINGS = (
    "pruning phrase_dictionary keybert keyword_encoder max_keywords max_entities max_nodes neighbours structure_rank "
    "max_paths path_context max_text_facts text_hops max_source_facts linking_passages shuffle_relations"
).split()


def _sealed(card: str) -> str:
    return f"{card}{_SEAL}{hash_values(card)[:12]} -->\n"


def _settings_text(settings: RetrievalSettings) -> str:
    added = sorted(
        field.name
        for field in fields(settings)
        if field.name not in _FIRST_SETTINGS and getattr(settings, field.name) != field.default
    )
    return f"RetrievalSettings({', '.join(f'{name}={getattr(settings, name)!r}' for name in _FIRST_SETTINGS + added)})"


def model_identity(folder: Path, processor: Processor) -> str:
    """Changes with the saved weights, the knowledge or the settings, after which a run's scores no longer hold."""
    weights = [hash_file(path) for path in sorted(folder.glob("model*.safetensors"))]
    sources = [source.fingerprint for source in processor.retriever.sources]
    settings = _settings_text(replace(processor.retriever.settings, keyword_encoder=""))
    return hash_values(weights, sources, settings, processor.max_length, processor.source_length)


def write_card(folder: Path, model: KnowledgeModel, processor: Processor, run: RunDescription | None) -> None:
    config, sources, was_training = model.config, processor.retriever.sources, model.training
    settings = processor.retriever.settings
    # The example cites facts, so it may draw only on knowledge that anyone may read.
    open_sources = [source for source in sources if source.provenance.licence]
    [example] = Answerer(model, processor.with_knowledge(open_sources))([CARD_QUESTION])
    model.train(was_training)
    facts = CardFacts(
        model_type=config.model_type,
        terms=config.terms,
        settings={name: getattr(config, name) for name in config.setting_types()},
        support_threshold=config.support_threshold,
        reader=public_name(settings.reader, "reader") if settings.has_reader else None,
        sources=list(map(describe_source, sources)),
        example=example,
        example_sources=[source.name for source in open_sources],
        run=run,
    )
    with atomic_file(folder / CARD_FILE) as draft:
        draft.write_text(_sealed(render_card(facts)), encoding="utf-8")


def refresh_card(folder: Path, processor: Processor) -> None:
    """Give a saved model a true card, unless it has one or someone has written in it."""
    if not (folder / "config.json").is_file() or not any(folder.glob("model*.safetensors")):
        return
    run = read_json(folder / RUN_FILE, "identity") if (folder / RUN_FILE).is_file() else None
    run = run if run and run["identity"] == model_identity(folder, processor) else None
    if (folder / CARD_FILE).is_file():
        card = (folder / CARD_FILE).read_text(encoding="utf-8", errors="replace")
        if run or card != _sealed(card.rpartition(_SEAL)[0]):
            return
    with suppress(InputError):  # the folder's model may be another processor's
        write_card(folder, load_model(folder), processor, run)
