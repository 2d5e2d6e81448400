"""What students get wrong: each mistake replaces a step, and the solver carries it on."""
