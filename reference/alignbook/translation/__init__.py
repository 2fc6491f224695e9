"""From a phrase table to translations: language model, decoder, tuning and BLEU."""
