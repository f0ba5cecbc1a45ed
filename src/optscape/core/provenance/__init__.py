"""What decides a result: the code that computes it, its libraries, and the files that it reads."""
