"""Every task, and through them every known convention and mistake."""

from alignbook.errors import InputError
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import (
    aer,
    agreement,
    bleu,
    buckwalter,
    classifier,
    decoder,
    diagonal,
    em_steps,
    extraction,
    fertility,
    hmm,
    hmm_training,
    jump_counts,
    language_model,
    likelihood,
    links,
    mixture,
    model1,
    model2,
    phrases,
)
from alignbook.oracle.tasks.symmetrize import symmetrization
from alignbook.oracle.variation import Variation

TASKS = {
    task.name: task
    for task in [
        model1.LEXICON,
        likelihood.LIKELIHOOD,
        links.LINKS,
        em_steps.POSTERIORS,
        em_steps.EXPECTED_COUNTS,
        em_steps.ESTIMATE,
        em_steps.ITERATION,
        mixture.MIXTURE,
        classifier.DECISION,
        *map(symmetrization, ["grow-diag-final-and", "grow-diag-final", "grow-diag"]),
        extraction.EXTRACTION,
        phrases.PHRASES,
        aer.AER,
        model2.MODEL2,
        diagonal.DIAGONAL,
        hmm.FORWARD_BACKWARD,
        hmm.VITERBI,
        jump_counts.JUMP_COUNTS,
        hmm_training.HMM,
        fertility.MODEL3,
        fertility.MODEL4,
        fertility.MODEL5,
        agreement.AGREEMENT,
        language_model.BACKOFF,
        language_model.KNESER_NEY,
        decoder.DECODER,
        bleu.BLEU,
        buckwalter.BUCKWALTER,
    ]
}

MISTAKES: dict[str, Variation] = {m.name: m for task in TASKS.values() for m in task.mistakes}


def find_task(name: str) -> Task:
    """The task with this name."""
    if not isinstance(name, str) or name not in TASKS:
        raise InputError(f"unknown task {name!r}; choose from {', '.join(TASKS)}")
    return TASKS[name]
