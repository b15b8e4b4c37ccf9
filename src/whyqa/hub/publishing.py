"""Publishing a model. Every route ends in `publish_model`, which uploads only what it has staged itself."""

import shutil
from collections.abc import Collection, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

import torch

from ..data.io.files import read_json, write_json
from ..data.io.uploads import UploadOptions, upload
from ..data.processor import Processor
from ..data.retrieval.retriever_files import KNOWLEDGE_PATTERNS
from ..data.retrieval.sharing import withheld_sources
from ..modeling.base import KnowledgeModel
from .model_card import CARD_FILE, model_identity, write_card
from .processor_files import save_processor
from .saved_model import RUN_FILE, load_model


def _holds_weights_of(origin: Path, model: KnowledgeModel) -> bool:
    with torch.random.fork_rng(devices=[]):  # loading must not disturb a training's draws
        stored, live = load_model(origin).state_dict(), model.state_dict()
    return stored.keys() == live.keys() and all(torch.equal(stored[name], live[name].cpu()) for name in stored)


def _stage_card(folder: Path, model: KnowledgeModel, processor: Processor, origins: Iterable[Path]) -> None:
    """The run's own card, with any edits, if this is still the model that it describes."""
    identity = model_identity(folder, processor)
    for origin in origins:
        if not (origin / RUN_FILE).is_file():
            continue
        run = read_json(origin / RUN_FILE, "identity")
        # An earlier release's weights are saved in another form now, so the same model has another hash.
        if run["identity"] == identity or (
            run["identity"] == model_identity(origin, processor) and _holds_weights_of(origin, model)
        ):
            run["identity"] = identity
            write_json(folder / RUN_FILE, run)
            is_about_this_type = read_json(origin / "config.json")["model_type"] == model.config.model_type
            if is_about_this_type and (origin / CARD_FILE).is_file():
                shutil.copyfile(origin / CARD_FILE, folder / CARD_FILE)
            else:
                write_card(folder, model, processor, run)
            return
    write_card(folder, model, processor, run=None)


def publish_model(
    repo_id: str,
    model: KnowledgeModel,
    processor: Processor,
    loaded_from: Path | None,
    include_knowledge: Collection[str],
    **options: Unpack[UploadOptions],
) -> str:
    withheld = withheld_sources(processor.retriever, include_knowledge)
    with TemporaryDirectory() as staging:
        folder = Path(staging)
        model.save_pretrained(folder)
        save_processor(processor.with_inputs(model.config.inputs), folder, left_out=withheld)
        _stage_card(folder, model, processor, filter(None, (loaded_from, Path(model.name_or_path or folder))))
        return upload(folder, repo_id, "model", [*KNOWLEDGE_PATTERNS, "model*.safetensors*"], **options)
