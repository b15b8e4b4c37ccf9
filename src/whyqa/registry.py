"""Importing this module registers the Auto classes and the pipeline task."""

from typing import Any

from transformers import AutoConfig, AutoModel, AutoModelForMultipleChoice, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from .data.processor import KnowledgeProcessor
from .modeling.aks import AksForMultipleChoice
from .modeling.base import KnowledgeModel
from .modeling.gticqa import GticqaForMultipleChoice
from .pipeline import TASK, MultipleChoicePipeline

MODELS: dict[str, type[KnowledgeModel]] = {"gticqa": GticqaForMultipleChoice, "aks": AksForMultipleChoice}


def _publish(repo_id: str, **options: Any) -> str:
    from .hub import publish_model

    return publish_model(repo_id, **options)


for name, model in MODELS.items():
    AutoConfig.register(name, model.config_class)
    AutoModel.register(model.config_class, model)
    AutoModelForMultipleChoice.register(model.config_class, model)
    AutoProcessor.register(model.config_class, KnowledgeProcessor)
PIPELINE_REGISTRY.register_pipeline(TASK, MultipleChoicePipeline, pt_model=AutoModelForMultipleChoice, type="text")
# With this attribute, a saved pipeline would demand trust_remote_code even where the package is imported.
del MultipleChoicePipeline._registered_impl
KnowledgeModel.publish = KnowledgeProcessor.publish = _publish
