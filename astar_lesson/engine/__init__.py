"""What runs around an algorithm: the public functions, budgets, validation, events and results."""
