#!/bin/sh
# Lets the least through at 10 kHz, while the gain stays within 1 dB up to 1 kHz. It needs ngspice.
optscape minimize --command "ngspice -b filter.cir" --template filter.cir --space space.yaml \
  --value stopband --constraint "passband>=-1" --constraint "peak<=1" --budget 150 "$@"
