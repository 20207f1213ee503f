"""The teacher's pages: plain objects with `render()`, which any panel can hold."""
