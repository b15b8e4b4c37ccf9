"""The one path from text to tensors."""

import copy
import os
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from huggingface_hub import snapshot_download
from transformers import AutoTokenizer, BatchFeature, ProcessorMixin

from . import processor_stub
from .collator import collate
from .columns import KNOWLEDGE_SCHEMA, rotate_knowledge
from .errors import InputError, require_format
from .files import PathLike, read_json, write_json
from .questions import make_question
from .retriever import Retriever
from .retriever_files import KNOWLEDGE_FOLDERS, MissingKnowledgeError, load_retriever, save_retriever
from .settings import RetrievalSettings
from .sources import Sources
from .tokens import TextEncoder

PROCESSOR_FORMAT = 1
_CONFIG_FILE = "processor_config.json"
_OWN_SETTINGS = ("max_length", "source_length", "shuffle_knowledge")
_HUB_OPTIONS = ("revision", "token", "cache_dir", "local_files_only", "force_download")


class KnowledgeProcessor(ProcessorMixin):
    """Retrieves each choice's knowledge and turns questions into a batch that either model reads.

    Args:
        tokenizer: the encoder's tokenizer, or its name.
        knowledge: sources, or a ready `Retriever`.
        max_length: tokens for a question with one choice and its facts.
        source_length: tokens for each source's text (AKS); one number, or one for each source.
        shuffle_knowledge: a control that gives each choice the next choice's knowledge.
        phrases: more entries for the phrase dictionary.
        settings: fields of `RetrievalSettings`, such as `max_nodes`.
    """

    publish: ClassVar[Callable[..., Any]]  # set on `import whyqa`, since uploading is not this package's job
    loaded_from: Path | None = None
    missing_knowledge: MissingKnowledgeError | None = None

    def __init__(
        self,
        tokenizer: Any,
        knowledge: Sources | Retriever = None,
        max_length: int = 256,
        source_length: int | Sequence[int] = 48,
        shuffle_knowledge: bool = False,
        phrases: Iterable[str] = (),
        **settings: Any,
    ) -> None:
        is_name = isinstance(tokenizer, str | os.PathLike)
        super().__init__(AutoTokenizer.from_pretrained(tokenizer) if is_name else tokenizer)
        if not hasattr(self.tokenizer, "backend_tokenizer"):
            raise InputError(f"Expected a tokenizer from the `tokenizers` library, found {type(self.tokenizer)}.")
        if not isinstance(knowledge, Retriever):
            knowledge = Retriever(knowledge, RetrievalSettings(**settings), phrases)
        elif settings or phrases:
            raise InputError("A Retriever has its own settings and phrases. Give them to it, not to the processor.")
        self.retriever = knowledge
        self.max_length = max_length
        self.source_length = [source_length] if isinstance(source_length, int) else list(source_length)
        self.shuffle_knowledge = shuffle_knowledge
        if min(max_length, *self.source_length) < 8:
            raise InputError(f"max_length and source_length must be at least 8, found {max_length}, {source_length}.")

    @property
    def max_nodes(self) -> int:
        return self.retriever.settings.max_nodes

    @property
    def model_input_names(self) -> list[str]:
        return ["input_ids", "attention_mask"]

    @cached_property
    def _encoder(self) -> TextEncoder:
        return TextEncoder(self.tokenizer, self.max_length, has_facts=self.retriever.settings.max_text_facts > 0)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_encoder"}

    def with_knowledge(self, knowledge: Sources) -> "KnowledgeProcessor":
        """The same processor over other sources, or over none."""
        other = copy.copy(self)
        other.retriever, other._encoder = self.retriever.with_knowledge(knowledge), self._encoder
        return other

    def __call__(
        self,
        questions: str | Sequence[str],
        choices: Sequence[str] | Sequence[Sequence[str]],
        contexts: str | Sequence[str] | None = None,
        labels: Sequence[int] | None = None,
        return_tensors: str = "pt",
    ) -> BatchFeature:
        """A batch for a list of questions with a list of choices each, or for one question with its choices."""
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

    def collate(self, rows: Sequence[Mapping[str, Any]], return_tensors: str = "pt") -> BatchFeature:
        """A trainer's `data_collator`. Rows without knowledge columns get them here."""
        if "choices" not in rows[0]:
            raise InputError("The rows have lost their columns. Set remove_unused_columns=False in TrainingArguments.")
        if not set(KNOWLEDGE_SCHEMA.names) <= set(rows[0]):
            rows = self.retriever.add_knowledge(rows)
        if self.shuffle_knowledge:
            rows = [rotate_knowledge(dict(row)) for row in rows]
        self._require_own_columns(rows[0])
        # Sources beyond those with a length of their own share the last one.
        places = range(len(self.retriever.sources))
        budgets = [
            min(self.source_length[min(p, len(self.source_length) - 1)], self._encoder.hard_limit - 2) for p in places
        ]
        batch = collate(
            rows, self._encoder, self.tokenizer.pad_token_id, self.retriever.settings.structure_rank, budgets
        )
        return BatchFeature(batch, tensor_type=return_tensors)

    def _require_own_columns(self, row: Mapping[str, Any]) -> None:
        rank = self.retriever.settings.structure_rank
        same_sources = len(row["source_facts"][0]) == len(self.retriever.sources)
        if not same_sources or len(row["structure"][0]) != rank * len(row["node_types"][0]):
            raise InputError(
                "These rows were prepared for another processor. Use load_questions(questions, processor)."
            )

    def save_pretrained(self, save_directory: PathLike, push_to_hub: bool = False, **kwargs: Any) -> None:
        """Write the tokenizer, settings and knowledge."""
        folder = Path(save_directory)
        self.save_text_settings(folder)
        save_retriever(self.retriever, folder)
        if push_to_hub:
            self.push_to_hub(kwargs.pop("repo_id", folder.name), **kwargs)

    def save_text_settings(self, folder: Path) -> None:
        self.tokenizer.save_pretrained(folder)
        shutil.copyfile(processor_stub.__file__, folder / "processing_whyqa.py")
        config = {
            "format": PROCESSOR_FORMAT,
            "processor_class": "KnowledgeProcessor",
            "auto_map": {"AutoProcessor": "processing_whyqa.KnowledgeProcessor"},
            **{name: getattr(self, name) for name in _OWN_SETTINGS},
        }
        write_json(folder / _CONFIG_FILE, config)

    def push_to_hub(self, repo_id: str, **options: Any) -> Any:
        """Publish the processor, and its model if one is given or was loaded with it. See `whyqa.push`."""
        return type(self).publish(repo_id, processor=self, **options)

    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: PathLike, knowledge: Sources = None, **kwargs: Any
    ) -> "KnowledgeProcessor":
        """Load from a folder or the Hub. `knowledge` replaces the stored sources, and any setting can be overridden."""
        folder = Path(pretrained_model_name_or_path)
        if not folder.is_dir():
            options = {name: kwargs[name] for name in _HUB_OPTIONS if kwargs.get(name) is not None}
            unneeded = [
                "model*.safetensors",
                *([] if knowledge is None else [f"{name}/*" for name in KNOWLEDGE_FOLDERS]),
            ]
            folder = Path(snapshot_download(str(pretrained_model_name_or_path), ignore_patterns=unneeded, **options))
        folder /= kwargs.get("subfolder") or ""
        for needed in (_CONFIG_FILE, "tokenizer.json"):
            if not (folder / needed).is_file():
                raise InputError(f"{pretrained_model_name_or_path} is not a whole whyqa model: it has no {needed}.")
        config = read_json(folder / _CONFIG_FILE)
        require_format(config.get("format"), PROCESSOR_FORMAT, str(folder / _CONFIG_FILE))
        overrides = {field.name: kwargs[field.name] for field in fields(RetrievalSettings) if field.name in kwargs}
        missing = None
        try:
            retriever = load_retriever(folder, knowledge, **overrides)
        except MissingKnowledgeError as error:
            if "_from_pipeline" not in kwargs:
                raise
            # `pipeline` loads the processor before the pipeline sees its `knowledge`, so the pipeline decides.
            retriever, missing = load_retriever(folder, [], **overrides), error
        processor = cls(
            AutoTokenizer.from_pretrained(folder, trust_remote_code=False),
            retriever,
            **{name: kwargs.get(name, config[name]) for name in _OWN_SETTINGS},
        )
        processor.loaded_from, processor.missing_knowledge = folder, missing
        return processor

    def __repr__(self) -> str:
        return f"KnowledgeProcessor({self.retriever.sources}, {self.retriever.settings})"
