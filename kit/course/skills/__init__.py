"""The skills that pupils practise, each with its generator of questions and its mistakes."""
