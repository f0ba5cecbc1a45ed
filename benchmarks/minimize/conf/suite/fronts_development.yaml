_target_: fronts.FrontsDevelopment
