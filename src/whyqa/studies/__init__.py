"""Variants of a recipe, trained over seeds or folds and compared."""
