recipe: medqa
seeds: [0]
published_with: the GTICQA paper; SapBERT, the same graph, all 10,178 training questions, test
variants:
  baseline: {settings: {knowledge: none, path_score: false}, published: 37.2}
  best: {}
