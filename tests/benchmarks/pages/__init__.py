"""What the benchmarks of pages share: pupils, classes, and ways to watch a server."""
