# The GTICQA paper's sweeps of FDID and MIF layers (Figure 4). The first variant is its choice; the other values are ours.
recipe: csqa-paper
settings: {score_test: false}
seeds: [0, 1, 2]
published_with: the GTICQA paper; RoBERTa-large, the whole of ConceptNet, in-house dev
variants:
  fdid5-mif3: {published: 79.12}
  fdid1-mif3: {settings: {num_fdid_layers: 1}}
  fdid3-mif3: {settings: {num_fdid_layers: 3}}
  fdid7-mif3: {settings: {num_fdid_layers: 7}}
  fdid5-mif1: {settings: {num_mif_layers: 1}}
  fdid5-mif2: {settings: {num_mif_layers: 2}}
  fdid5-mif4: {settings: {num_mif_layers: 4}}
  fdid5-mif5: {settings: {num_mif_layers: 5}}
