"""From a question to the facts that each source holds for each choice."""
