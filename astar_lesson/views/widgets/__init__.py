"""The stepper, and the controls that search again."""
