"""The one path from text to a model's inputs."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

import numpy as np

from .features.collator import Collator
from .features.columns import add_knowledge, rotate_knowledge
from .features.inputs import build_inputs, columns_for
from .features.tokens import TextEncoder, may_exceed
from .io.cells import Row
from .io.errors import InputError
from .knowledge.graph import GraphIndex
from .knowledge.sources import Sources
from .questions.record import full_text
from .retrieval.retriever import Retriever
from .retrieval.retriever_files import MissingKnowledgeError

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase


@dataclass(frozen=True)
class TextSettings:
    """The processor's own settings. `KnowledgeProcessor` explains each."""

    max_length: int = 256
    source_length: list[int] = field(default_factory=lambda: [48])
    shuffle_knowledge: bool = False

    def __post_init__(self) -> None:
        if min(self.max_length, *self.source_length) < 8:
            raise InputError(
                f"max_length and source_length must be at least 8, found {self.max_length}, {self.source_length}."
            )


class Processor:
    """Retrieves each choice's knowledge and builds the arrays that `inputs` names. It needs no torch."""

    missing_knowledge: MissingKnowledgeError | None = None  # set where a saved model came without its sources

    def __init__(
        self, tokenizer: PreTrainedTokenizerBase, retriever: Retriever, text: TextSettings, inputs: Iterable[str]
    ) -> None:
        if not hasattr(tokenizer, "backend_tokenizer"):
            raise InputError(f"Expected a tokenizer from the `tokenizers` library, found {type(tokenizer)}.")
        self.tokenizer, self.retriever, self.inputs = tokenizer, retriever, frozenset(inputs)
        self.max_length, self.source_length = text.max_length, text.source_length
        self.shuffle_knowledge = text.shuffle_knowledge
        self._encoders: dict[int, TextEncoder] = {}

    @property
    def max_nodes(self) -> int:
        return self.retriever.settings.max_nodes

    @property
    def columns(self) -> frozenset[str]:
        """The knowledge columns that its inputs are built from."""
        return columns_for(self.inputs)

    @property
    def _encoder(self) -> TextEncoder:
        """Made again when the tokenizer has been given more tokens."""
        added = len(self.tokenizer.backend_tokenizer.get_added_tokens_decoder())
        if added not in self._encoders:
            self._encoders[added] = TextEncoder(
                self.tokenizer, self.max_length, self.retriever.settings.max_text_facts > 0
            )
        return self._encoders[added]

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_encoders": {}}

    def _with(self, **changes: object) -> Self:
        other = copy.copy(self)
        vars(other).update(changes)
        return other

    def with_knowledge(self, knowledge: Sources) -> Self:
        """The same processor over other sources, or over none."""
        return self._with(retriever=self.retriever.with_knowledge(knowledge))

    def with_settings(self, **settings: object) -> Self:
        """The same processor, with these fields of `RetrievalSettings` replaced."""
        return self._with(retriever=self.retriever.changed(None, None, settings))

    def with_inputs(self, inputs: Iterable[str]) -> Self:
        """The same processor, building only these inputs: usually a model's `config.inputs`."""
        return self._with(inputs=frozenset(inputs))

    def with_shuffled_knowledge(self) -> Self:
        return self._with(shuffle_knowledge=True)

    def require_sources_read(self, with_reader: bool = True) -> None:
        """Refuse knowledge that these inputs and settings would never show to the model, or to its reader."""
        settings = self.retriever.settings
        as_text = {"text_facts": "max_text_facts", "source_facts": "max_source_facts"}
        for source in self.retriever.sources:
            is_graph = isinstance(source, GraphIndex)
            ways = as_text | (
                {"nodes": "max_nodes", "paths": "max_paths", "readings": "max_readings"} if is_graph else {}
            )
            limits = [limit for column, limit in ways.items() if column in self.columns]
            if not any(getattr(settings, limit) for limit in limits):
                if not is_graph and settings.has_reader:
                    if with_reader:
                        continue
                    raise InputError(
                        f"{source.name} is for the reader, which is not one of the network's layers. "
                        'Ask through pipeline("multiple-choice"), which runs both.'
                    )
                fix = f"{' or '.join(limits)} above 0" if limits else "--informed_score or --fact_score"
                raise InputError(
                    f"{source.name} holds {'a graph' if is_graph else 'passages'}, and nothing in this model reads it. "
                    f"{'Train' if is_graph else 'Name a --reader, train'} with {fix}, or leave it out of --knowledge."
                )

    def cut_questions(self, rows: Sequence[Row]) -> list[list[int]]:
        """Each question's tokens, cut so that its longest choice fits beside it."""
        words = self._encoder.words(choice for row in rows for choice in row["choices"])
        longest = [max(len(words[choice]) for choice in row["choices"]) for row in rows]
        return self._encoder.questions([full_text(row) for row in rows], longest)

    def require_readable(self, questions: Iterable[Row]) -> None:
        """Refuse, before any work, questions that `cut_questions` would refuse once it reached them."""
        problems, limit = [], self._encoder.hard_limit
        for row in questions:
            if may_exceed(row, limit):
                try:
                    self.cut_questions([row])
                except InputError as error:
                    problems.append(f"The question with the id or row {row.get('id')} is too long. {error}")
        if problems:
            raise InputError(problems[0] + (f" {len(problems) - 1:,} more are too long." if problems[1:] else ""))

    def arrays(self, rows: Sequence[Row], question_ids: Sequence[list[int]] | None = None) -> dict[str, np.ndarray]:
        """One batch. Rows without knowledge columns get them here. `question_ids` are from `cut_questions`."""
        if not self.columns <= rows[0].keys():
            rows = add_knowledge(self.retriever, rows, self.columns)
        self._require_own_columns(rows[0])
        if self.shuffle_knowledge:
            rows = [rotate_knowledge(row) for row in rows]
        # Sources beyond those with a length of their own share the last one.
        lengths = [
            min(self.source_length[min(place, len(self.source_length) - 1)], self._encoder.hard_limit - 2)
            for place in range(len(self.retriever.sources))
        ]
        rank = self.retriever.settings.structure_rank
        batch = build_inputs(
            Collator(rows, question_ids or self.cut_questions(rows), self._encoder, rank, lengths), self.inputs
        )
        if all(row.get("label") is not None for row in rows):
            batch["labels"] = np.array([row["label"] for row in rows], np.int64)
        return batch

    def _require_own_columns(self, row: Row) -> None:
        rank = self.retriever.settings.structure_rank
        count = len(row["source_facts"][0]) if "source_facts" in row else row.get("num_sources")
        other_sources = count not in (None, len(self.retriever.sources))
        other_rank = "structure" in row and len(row["structure"][0]) != rank * len(row["node_types"][0])
        if other_sources or other_rank:
            raise InputError(
                "These rows were prepared for another processor. Use load_questions(questions, processor)."
            )
