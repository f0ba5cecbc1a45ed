"""Deep-ELA (Seiler, Kerschke and Trautmann, 2025), with weights from our own training."""
