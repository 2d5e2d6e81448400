"""From an answer sheet to verdicts, marks and feedback."""
