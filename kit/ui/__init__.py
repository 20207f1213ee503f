"""What every screen is made of: a panel, its nodes, and surfaces to touch. It knows no host."""
