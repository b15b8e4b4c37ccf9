"""Recipes, the trainer and a run's folder."""
