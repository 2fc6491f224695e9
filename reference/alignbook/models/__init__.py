"""Paper A: the unigram, IBM Model 1, their mixture and the classifier, trained by one EM loop."""
