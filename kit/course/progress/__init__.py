"""What pupils' answers say of their skills, and what each should be asked next."""
