"""Every model, by its type. The Auto classes, recipes and commands all read this list."""

from .aks import AksForMultipleChoice
from .base import KnowledgeModel
from .gticqa import GticqaForMultipleChoice
from .termsum import TermSumForMultipleChoice

MODELS: dict[str, type[KnowledgeModel]] = {
    model.config_class.model_type: model
    for model in (GticqaForMultipleChoice, AksForMultipleChoice, TermSumForMultipleChoice)
}
