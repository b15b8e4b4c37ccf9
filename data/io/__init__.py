"""Files, tables, transfers and safe writing."""
