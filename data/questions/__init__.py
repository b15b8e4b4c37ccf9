"""The question record, and the readers and benchmarks that give it."""
