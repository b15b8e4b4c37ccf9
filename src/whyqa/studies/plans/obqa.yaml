recipe: obqa
seeds: [0, 1, 2]
published_with: the GTICQA paper; RoBERTa-large, the whole of ConceptNet and no open book, test
variants:
  # A linear head on the pair, which is what AKS is without sources, and the similarity score.
  baseline:
    settings:
      knowledge: none
      model: aks
      source_selection: join
      fact_score: false
      similarity_score: true
      similarity_scale: 10
      num_train_epochs: 2
    published: 64.8
  best: {}
