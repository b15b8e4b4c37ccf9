# Table 5 of the GTICQA paper, on dev as it has it, and our three controls. It needs a GPU, or a smaller --encoder.
recipe: csqa-paper
settings: {score_test: false}
seeds: [0, 1, 2]
published_with: the GTICQA paper; RoBERTa-large, the whole of ConceptNet, in-house dev
variants:
  whole: {published: 79.12}
  no-pruning: {settings: {pruning: false}, published: 78.56}
  no-kfa: {settings: {focus_k: 0}, published: 79.05}
  no-fusion: {settings: {fusion: false}, published: 75.94}
  no-fdid: {settings: {num_fdid_layers: 0}, published: 76.76}
  no-mif: {settings: {num_mif_layers: 0}, published: 77.25}
  no-knowledge: {settings: {knowledge: none}, published: 73.07}
  shuffled: {settings: {shuffle_knowledge: true}}
  shuffled-relations: {settings: {shuffle_relations: true}}
