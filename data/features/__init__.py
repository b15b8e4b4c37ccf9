"""From retrieved facts to stored columns, and from those to arrays."""
