"""Running a learner's code safely, and finding where a search goes wrong."""
