# The GTICQA paper's sweep of kFA's k (Figure 3). The first variant is its choice; the other values are ours.
recipe: csqa-paper
settings: {score_test: false}
seeds: [0, 1, 2]
published_with: the GTICQA paper; RoBERTa-large, the whole of ConceptNet, in-house dev
variants:
  k120: {published: 79.12}
  k40: {settings: {focus_k: 40}}
  k80: {settings: {focus_k: 80}}
  k160: {settings: {focus_k: 160}}
  k200: {settings: {focus_k: 200}}
