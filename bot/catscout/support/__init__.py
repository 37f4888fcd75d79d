"""What any program needs: progress bars, parallel work, and text and JSON files."""
