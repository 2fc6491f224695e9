"""What only the classifier needs: smoothing, variants of the model, ensembles, explanations."""
