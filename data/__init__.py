"""Questions, knowledge and the path from text to tensors."""
