# Table 2 of the AKS paper. It needs a GPU, or a smaller --encoder.
recipe: storycloze-paper
folds: [0, 1, 2, 3, 4]
published_with: the AKS paper; BERT-base, WordNet and the whole of ConceptNet, five folds
variants:
  alone: {settings: {knowledge: none}, published: 88.4}
  wordnet: {settings: {knowledge: wordnet}, published: 88.8}
  conceptnet: {settings: {knowledge: conceptnet}, published: 88.8}
  join: {settings: {source_selection: join}, published: 88.3}
  hard: {settings: {source_selection: hard}, published: 89.4}
  soft: {published: 89.6}
