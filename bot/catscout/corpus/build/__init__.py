"""From dumps to a corpus. Text stays on disk: memory holds a few numbers for each page, and one shard's terms."""
