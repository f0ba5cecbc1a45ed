# Least-squares problems of Moré and Wild, and Cartis and Roberts. They need `pip install optimagic`.
_target_: fits.Fits
