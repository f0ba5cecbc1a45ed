"""The suites of the CEC competitions. Those of 2014, 2017 and 2022 share one compiled evaluator."""
