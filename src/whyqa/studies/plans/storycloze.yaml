recipe: storycloze
folds: [0, 1, 2, 3, 4]
published_with: the AKS paper; BERT-base, WordNet and the whole of ConceptNet, five folds
variants:
  baseline: {settings: {knowledge: none, source_selection: join}, published: 88.4}
  best: {published: 89.6}
  hard: {settings: {source_selection: hard}, published: 89.4}
  join: {settings: {source_selection: join}, runs: 1, published: 88.3}
