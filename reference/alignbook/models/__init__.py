"""Every generative model, one to a file, all trained by the one EM loop in `em`.

Paper A, Civera & Juan (2008), in the order of reading:

| Module          | Equations | Subject                                  |
|-----------------|-----------|------------------------------------------|
| `unigram`       | 3-5, 15   | The language model                       |
| `alignments`    | 6-7       | The hidden alignment                     |
| `ibm1`          | 8, 10, 14 | Model 1, and its E step: **start here**  |
| `lexicon`       | 9, 16     | The lexicon, and its M step              |
| `unigram_ibm1`  | 2, 11-13  | A pair's probability, and the likelihood |
| `mixture`       | 17-26     | The mixture, which `mixture_em` trains   |
| `classifier`    | 1         | The decision rule                        |

The other modules are not in the papers. `ibm2`, `diagonal` (with `variational`) and `hmm` (with
`jumps` and `trellis`) are the field's models of word order. `protocol` says what an alignment
model must provide. `estimator` is the classifier with `fit` and `predict`, and the folder
`classification` holds what only it needs, such as smoothing.
"""
