"""One reader for each kind of document. Each gives blocks, which become passages and the facts of tables."""
