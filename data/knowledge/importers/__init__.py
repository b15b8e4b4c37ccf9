"""One importer for each kind of graph file. Each returns `Triples`."""
