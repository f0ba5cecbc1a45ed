_target_: fronts.FrontsTest
