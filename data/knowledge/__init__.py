"""The stores for graphs and passages, and what fills them."""
