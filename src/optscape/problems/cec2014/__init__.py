"""The 30 functions of the CEC 2014 competition (Liang, Qu and Suganthan, 2013), compiled."""
