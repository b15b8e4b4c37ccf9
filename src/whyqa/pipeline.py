"""`pipeline("multiple-choice")`."""

from collections.abc import Iterator, Mapping
from typing import Any

from transformers import Pipeline

from .answering import Answerer
from .data.errors import InputError
from .data.processor import KnowledgeProcessor
from .modeling.base import KnowledgeModel

TASK = "multiple-choice"


class MultipleChoicePipeline(Pipeline):
    """Takes a dict with `question` and `choices` (and perhaps `context`, `id`, `label`), or many.

    Options, when it is made or called: `knowledge` replaces the model's own, `evidence=False` skips the extra
    passes, and `batch_size`. A list or dataset gives a list; an iterator gives an iterator.
    """

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_feature_extractor = _load_video_processor = False

    def __init__(self, model: KnowledgeModel, processor: KnowledgeProcessor, knowledge: Any = None, **kwargs: Any):
        if not isinstance(model, KnowledgeModel):
            raise InputError(f"Expected a whyqa model, found {type(model).__name__}. Train one with `whyqa train`.")
        if knowledge is None and processor.missing_knowledge:
            raise processor.missing_knowledge
        super().__init__(
            model, processor=processor if knowledge is None else processor.with_knowledge(knowledge), **kwargs
        )

    def _sanitize_parameters(self, evidence: bool | None = None) -> tuple[dict[str, Any], ...]:
        return {}, {} if evidence is None else {"evidence": evidence}, {}

    def __call__(self, inputs: Any = None, *, batch_size: int | None = None, **options: Any) -> Any:
        if inputs is None:
            inputs = {name: options.pop(name) for name in ("question", "choices", "context") if name in options}
        knowledge = options.pop("knowledge", None)
        processor = self.processor if knowledge is None else self.processor.with_knowledge(knowledge)
        # The stock batching cannot stack questions with different numbers of choices.
        answerer = Answerer(self.model, processor, batch_size or self._batch_size or 32)
        is_one = isinstance(inputs, Mapping | str)
        answers = answerer(
            [inputs] if is_one else inputs, **self._forward_params | self._sanitize_parameters(**options)[1]
        )
        return next(answers) if is_one else answers if isinstance(inputs, Iterator) else list(answers)

    def preprocess(self, inputs: Any) -> Any:
        return inputs

    def _forward(self, model_inputs: Any, **options: Any) -> Any:
        return self(model_inputs, **options)

    def postprocess(self, model_outputs: Any) -> Any:
        return model_outputs

    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None:
        self.processor.save_pretrained(save_directory)
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **options: Any) -> Any:
        return self.model.push_to_hub(repo_id, processor=self.processor, **options)
