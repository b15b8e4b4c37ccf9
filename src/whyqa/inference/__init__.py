"""Answers, their evidence and their scores."""
