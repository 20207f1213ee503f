"""The parts that screens are built from, in any host: nodes, the panel and touch surfaces."""
