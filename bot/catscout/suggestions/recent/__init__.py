"""What editors have done since the model was trained."""
