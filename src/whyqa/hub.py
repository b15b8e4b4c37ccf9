"""Publishing a model. Every route ends in `publish_model`, which uploads only what it has staged itself."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .answering import Answerer
from .cards import model_identity, write_card
from .data.errors import InputError
from .data.files import PathLike, read_json
from .data.prepared import PREPARED_FILE, PreparedQuestions
from .data.processor import KnowledgeProcessor
from .data.publishing import upload, withheld_sources
from .data.retriever_files import save_retriever
from .modeling.base import KnowledgeModel
from .run_folder import RUN_FILE
from .saved_model import load_model


def _stage_card(folder: Path, model: KnowledgeModel, processor: KnowledgeProcessor) -> None:
    """The run's own card, with any edits, if this is still the model that it describes."""
    identity = model_identity(folder, processor)
    for origin in filter(None, (processor.loaded_from, Path(model.name_or_path or folder))):
        run, card = origin / RUN_FILE, origin / "README.md"
        if run.is_file() and card.is_file() and read_json(run)["identity"] == identity:
            for path in (run, card):
                shutil.copyfile(path, folder / path.name)
            return
    was_training = model.training
    write_card(folder, Answerer(model, processor), run={})
    model.train(was_training)


def publish_model(
    repo_id: str,
    model: KnowledgeModel | None = None,
    processor: KnowledgeProcessor | None = None,
    include_knowledge: Collection[str] = (),
    **options: Any,
) -> str:
    """Where only the model or the processor is given, the other comes from the folder that it was loaded from."""
    if model is None and processor is not None and processor.loaded_from:
        model = load_model(processor.loaded_from)
    if processor is None and model is not None and os.path.isdir(model.name_or_path):
        processor = KnowledgeProcessor.from_pretrained(model.name_or_path)
    if model is None or processor is None:
        raise InputError("A model and its processor are published together: model.push_to_hub(repo, processor=...).")
    withheld = withheld_sources(processor.retriever, include_knowledge)
    with TemporaryDirectory() as staging:
        folder = Path(staging)
        model.save_pretrained(folder)
        processor.save_text_settings(folder)
        save_retriever(processor.retriever, folder, left_out=withheld)
        _stage_card(folder, model, processor)
        return upload(folder, repo_id, "model", **options)


def push(folder: PathLike, repo_id: str, include_knowledge: Collection[str] = (), **options: Any) -> str:
    """Publish a saved model or a prepared dataset, and return its URL.

    A new repository is private unless `private=False`. Knowledge without an open licence goes up only if its name is
    in `include_knowledge`. Other options: `token`, `revision`, `commit_message`, `commit_description`, `create_pr`.
    """
    if not Path(folder).is_dir():
        raise InputError(f"{folder} is not a folder. Expected a saved model or a prepared dataset.")
    if Path(folder, PREPARED_FILE).is_file():
        return PreparedQuestions.load(Path(folder)).push_to_hub(repo_id, include_knowledge, **options)
    return publish_model(repo_id, load_model(folder), None, include_knowledge, **options)
