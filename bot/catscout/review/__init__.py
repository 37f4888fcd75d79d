"""What is offered to editors, how it is shown, and what they make of it."""
