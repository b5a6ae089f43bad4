"""Tables and maps in, figures and HTML out."""
