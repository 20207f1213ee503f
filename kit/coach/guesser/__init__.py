"""The robot that guesses drawings: a small network, run with numpy, and the words that it knows."""
