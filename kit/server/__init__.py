"""The server host: the routes and sockets of Jupyter Server, and the pages that it serves."""
