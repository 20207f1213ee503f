"""What people see: each screen shows a view, and sends moves through a seat."""
