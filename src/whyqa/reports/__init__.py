"""Answers and scores for people: text, files, pages and cards."""
