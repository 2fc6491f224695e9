"""NLTK, sil-thot and sacreBLEU as answers to the tasks. Each imports its package when called."""


def nltk_table(model, corpus):
    return {(v, u): model.translation_table[u][v] for x, y in corpus for u in x for v in [None, *y]}


def nltk_lexicon(corpus, iterations):
    from nltk.translate import AlignedSent, IBMModel1

    return nltk_table(IBMModel1([AlignedSent(x, y) for x, y in corpus], iterations), corpus)


def nltk_model2(corpus, iterations, model1_iterations):
    """NLTK's Model 2 class, made to run Model 1 for as long as the task asks."""
    from nltk.translate import AlignedSent, IBMModel1, IBMModel2

    bitext = [AlignedSent(x, y) for x, y in corpus]
    model = IBMModel2(bitext, 0)
    model.translation_table = IBMModel1(bitext, model1_iterations).translation_table
    for _ in range(iterations):
        model.train(bitext)
    return nltk_table(model, corpus)


def nltk_symmetrize(y_given_x, x_given_y):
    from nltk.translate.gdfa import grow_diag_final_and

    texts = (" ".join(f"{j}-{i}" for j, i in links) for links in (y_given_x, x_given_y))
    return grow_diag_final_and(1000, 1000, *texts)


def nltk_extraction(x, y, links, max_length):
    from nltk.translate.phrase_based import phrase_extraction

    found = phrase_extraction(" ".join(x), " ".join(y), sorted(links), max_length)
    return [(x_phrase, y_phrase) for _, _, x_phrase, y_phrase in found]


def nltk_bleu(hypotheses, references):
    from nltk.translate.bleu_score import corpus_bleu

    return corpus_bleu(references, hypotheses)


def sacrebleu(hypotheses, references):
    from sacrebleu import corpus_bleu

    texts = [[" ".join(words) for words in each] for each in zip(*references, strict=True)]
    return corpus_bleu([" ".join(h) for h in hypotheses], texts, tokenize="none").score


def thot_model(name, corpus, iterations, start=None):
    from thot import alignment

    model = getattr(alignment, name)(*[start] if start else [])
    for x, y in [] if start else corpus:
        model.add_sentence_pair(y, x)
    model.start_training()
    for _ in range(iterations):
        model.train()
    model.end_training()
    return model


def thot_table(model):
    return {
        (model.get_src_word(v) if v else None, model.get_trg_word(u)): p
        for v in range(model.src_vocab_size)
        for u, p in model.get_translations(v)
    }


def thot_lexicon(corpus, iterations):
    return thot_table(thot_model("Ibm1AlignmentModel", corpus, iterations))


def thot_links(corpus, iterations, name="Ibm1AlignmentModel"):
    model = thot_model(name, corpus, iterations)
    matrices = (model.get_best_alignment(y, x)[1].to_numpy() for x, y in corpus)
    return [{(j, i) for i, row in enumerate(m) for j, on in enumerate(row) if on} for m in matrices]


def thot_model2(corpus, iterations, model1_iterations):
    start = thot_model("Ibm1AlignmentModel", corpus, model1_iterations)
    return thot_table(thot_model("Ibm2AlignmentModel", corpus, iterations, start))


def thot_diagonal(corpus, iterations, tension, null_probability):
    return thot_table(thot_model("FastAlignModel", corpus, iterations))


def thot_symmetrize(y_given_x, x_given_y):
    from thot.common import WordAlignmentMatrix

    size = 2 + max((max(link) for link in y_given_x | x_given_y), default=0)
    first, second = WordAlignmentMatrix(size, size), WordAlignmentMatrix(size, size)
    for matrix, links in ((first, y_given_x), (second, x_given_y)):
        for link in links:
            matrix.set(*link)
    first.grow_diag_final_and(second)
    return {(j, i) for j, row in enumerate(first.to_numpy()) for i, on in enumerate(row) if on}


PEERS = [
    ("nltk", "lexicon", nltk_lexicon),
    ("nltk", "grow-diag-final-and", nltk_symmetrize),
    ("nltk", "extraction", nltk_extraction),
    ("nltk", "model2", nltk_model2),
    ("nltk", "bleu", nltk_bleu),
    ("sacrebleu", "bleu", sacrebleu),
    ("thot", "lexicon", thot_lexicon),
    ("thot", "links", thot_links),
    ("thot", "model2", thot_model2),
    ("thot", "diagonal", thot_diagonal),
    ("thot", "grow-diag-final-and", thot_symmetrize),
]
