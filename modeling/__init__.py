"""Configs, layers, score terms and models. The folder is flat because its files ship beside every checkpoint."""
