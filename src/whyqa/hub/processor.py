"""The processor as transformers expects it: it gives tensors, and is saved, loaded and published."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, Self, Unpack

import torch
from huggingface_hub import snapshot_download
from transformers import AutoTokenizer, BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from ..data.features.inputs import ALL_INPUTS
from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.io.files import PathLike, read_versioned
from ..data.io.hub_errors import load_failure
from ..data.io.uploads import UploadOptions
from ..data.knowledge.sources import Sources
from ..data.processor import Processor, TextSettings
from ..data.questions.record import make_question
from ..data.retrieval.retriever import Retriever
from ..data.retrieval.retriever_files import KNOWLEDGE_FOLDERS, MissingKnowledgeError, load_retriever
from ..data.retrieval.settings import RetrievalSettings
from ..modeling.base import KnowledgeModel
from .model_card import refresh_card
from .processor_files import PROCESSOR_FILE, PROCESSOR_FORMAT, TEXT_SETTINGS, save_processor
from .publishing import publish_model
from .saved_model import load_model

_HUB_OPTIONS = ("revision", "token", "cache_dir", "local_files_only", "force_download")


class KnowledgeProcessor(Processor, ProcessorMixin):
    """Retrieves each choice's knowledge and turns questions into a batch.

    Args:
        tokenizer: the encoder's tokenizer, or its name.
        knowledge: sources, or a ready `Retriever`.
        max_length: tokens for a question with one choice and its facts.
        source_length: tokens for each source's text (AKS); one number, or one for each source.
        shuffle_knowledge: a control that gives each choice the next choice's knowledge.
        phrases: more entries for the phrase dictionary.
        inputs: the tensors to build, usually a model's `config.inputs`. By default, those of every model.
        settings: fields of `RetrievalSettings`, such as `max_nodes`.
    """

    loaded_from: Path | None = None

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase | PathLike,
        knowledge: Sources | Retriever = None,
        max_length: int = TextSettings.max_length,
        source_length: int | Sequence[int] = tuple(TextSettings().source_length),
        shuffle_knowledge: bool = False,
        phrases: Iterable[str] = (),
        inputs: Iterable[str] = ALL_INPUTS,
        **settings: Any,
    ) -> None:
        is_name = isinstance(tokenizer, str | os.PathLike)
        ProcessorMixin.__init__(self, AutoTokenizer.from_pretrained(tokenizer) if is_name else tokenizer)
        if not isinstance(knowledge, Retriever):
            knowledge = Retriever(knowledge, RetrievalSettings(**settings), phrases)
        elif settings or phrases:
            raise InputError("A Retriever has its own settings and phrases. Give them to it, not to the processor.")
        lengths = [source_length] if isinstance(source_length, int) else list(source_length)
        super().__init__(self.tokenizer, knowledge, TextSettings(max_length, lengths, shuffle_knowledge), inputs)

    @property
    def model_input_names(self) -> list[str]:
        return sorted(self.inputs)

    def __call__(
        self,
        questions: str | Sequence[str],
        choices: Sequence[str] | Sequence[Sequence[str]],
        contexts: str | Sequence[str] | None = None,
        labels: Sequence[int] | None = None,
        return_tensors: str = "pt",
    ) -> BatchFeature:
        """A batch for a list of questions with a list of choices each, or for one question with its choices."""
        if self.retriever.settings.has_reader:
            self.require_sources_read(with_reader=False)
        columns: dict[str, Any] = {"question": questions, "choices": choices, "context": contexts, "label": labels}
        columns = {
            name: [value] if isinstance(questions, str) else value
            for name, value in columns.items()
            if value is not None
        }
        if len({len(values) for values in columns.values()}) > 1 or not len(questions):
            raise InputError(
                f"Expected as many of each, and at least one: { {k: len(v) for k, v in columns.items()} }."
            )
        rows = [make_question(dict(zip(columns, row, strict=True))) for row in zip(*columns.values(), strict=True)]
        return self.collate(rows, return_tensors)

    def collate(self, rows: Sequence[Row], return_tensors: str = "pt") -> BatchFeature:
        """A trainer's `data_collator`."""
        if "choices" not in rows[0]:
            raise InputError("The rows have lost their columns. Set remove_unused_columns=False in TrainingArguments.")
        return BatchFeature(self.arrays(rows), tensor_type=return_tensors)

    def save_pretrained(self, save_directory: PathLike, push_to_hub: bool = False, **kwargs: Any) -> None:
        """Write the tokenizer, settings and knowledge, and the card of a model that has been saved there."""
        folder = Path(save_directory)
        save_processor(self, folder)
        if not folder.name.startswith("checkpoint-"):
            with torch.random.fork_rng(devices=[]):  # loading the model must not disturb a training's draws
                refresh_card(folder, self)
        if push_to_hub:
            self.push_to_hub(kwargs.pop("repo_id", folder.name), **kwargs)

    def push_to_hub(
        self,
        repo_id: str,
        model: KnowledgeModel | None = None,
        include_knowledge: Collection[str] = (),
        **options: Unpack[UploadOptions],
    ) -> str:
        """Publish it with its model: by default the one that was saved beside it. See `whyqa.push`."""
        if model is None and self.loaded_from:
            model = load_model(self.loaded_from)
        if model is None:
            raise InputError(
                "A model and its processor are published together: model.push_to_hub(repo, processor=...)."
            )
        return publish_model(repo_id, model, self, self.loaded_from, include_knowledge, **options)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: PathLike, knowledge: Sources = None, **kwargs: Any) -> Self:
        """Load from a folder or the Hub. `knowledge` replaces the stored sources, and any setting can be overridden."""
        folder = Path(pretrained_model_name_or_path)
        if not folder.is_dir():
            options = {name: kwargs[name] for name in _HUB_OPTIONS if kwargs.get(name) is not None}
            unneeded = [
                "model*.safetensors",
                *([] if knowledge is None else [f"{name}/*" for name in KNOWLEDGE_FOLDERS]),
            ]
            try:
                folder = Path(
                    snapshot_download(str(pretrained_model_name_or_path), ignore_patterns=unneeded, **options)
                )
            except Exception as error:  # the client's network errors share no base class with its others
                raise load_failure("model", pretrained_model_name_or_path, error) from None
        folder /= kwargs.get("subfolder") or ""
        for needed in (PROCESSOR_FILE, "tokenizer.json"):
            if not (folder / needed).is_file():
                raise InputError(f"{pretrained_model_name_or_path} is not a whole whyqa model: it has no {needed}.")
        config = read_versioned(folder / PROCESSOR_FILE, PROCESSOR_FORMAT, *TEXT_SETTINGS)
        overrides = {field.name: kwargs[field.name] for field in fields(RetrievalSettings) if field.name in kwargs}
        missing = None
        try:
            retriever = load_retriever(folder, knowledge, **overrides)
        except MissingKnowledgeError as error:
            if "_from_pipeline" not in kwargs:
                raise
            # `pipeline` loads the processor before the pipeline sees its `knowledge`, so the pipeline decides.
            retriever, missing = load_retriever(folder, [], **overrides), error
        try:
            tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except Exception as error:  # `tokenizers` raises a bare Exception
            raise InputError(f"The tokenizer in {folder} is damaged: {error}. Restore its tokenizer*.json.") from None
        processor = cls(
            tokenizer,
            retriever,
            inputs=config.get("inputs", ALL_INPUTS),
            **{name: kwargs.get(name, config[name]) for name in TEXT_SETTINGS},
        )
        processor.loaded_from, processor.missing_knowledge = folder, missing
        return processor

    def __repr__(self) -> str:
        return f"KnowledgeProcessor({self.retriever.sources}, {self.retriever.settings})"
