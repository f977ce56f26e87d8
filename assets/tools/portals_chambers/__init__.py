"""The sources of Hither & Yon's chambers."""
