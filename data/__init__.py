"""From files to batches. Each folder uses only those before it: io, questions, knowledge, retrieval, features."""
