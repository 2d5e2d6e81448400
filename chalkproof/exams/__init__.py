"""From an exam file to variants, and from variants to papers, keys and exports."""
