"""What is here only so that programs written against an earlier release keep working."""
