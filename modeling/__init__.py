"""Configs, layers and the two models. The folder is flat because its files ship beside every checkpoint."""
