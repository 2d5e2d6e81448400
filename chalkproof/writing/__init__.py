"""From steps and verdicts to a document, in the words of templates/wording/."""
