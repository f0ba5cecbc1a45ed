"""The names of the 61 features, as pflacco spells them."""

#: The shares of best points, in percent, that the `ela_level` and `disp` sets look at.
LEVEL_PERCENTS = (10, 25, 50)
DISPERSION_PERCENTS = (2, 5, 10, 25)

SETS: dict[str, tuple[str, ...]] = {
    "ela_meta": (
        "lin_simple.adj_r2",
        "lin_simple.intercept",
        "lin_simple.coef.min",
        "lin_simple.coef.max",
        "lin_simple.coef.max_by_min",
        "lin_w_interact.adj_r2",
        "quad_simple.adj_r2",
        "quad_simple.cond",
        "quad_w_interact.adj_r2",
    ),
    "ela_distr": ("skewness", "kurtosis", "number_of_peaks"),
    "ela_level": tuple(
        f"{kind}_{percent}" for percent in LEVEL_PERCENTS for kind in ("mmce_lda", "mmce_qda", "lda_qda")
    ),
    "nbc": ("nn_nb.sd_ratio", "nn_nb.mean_ratio", "nn_nb.cor", "dist_ratio.coeff_var", "nb_fitness.cor"),
    "disp": tuple(
        f"{kind}_{percent:02}"
        for kind in ("ratio_mean", "ratio_median", "diff_mean", "diff_median")
        for percent in DISPERSION_PERCENTS
    ),
    "ic": ("h_max", "eps_s", "eps_max", "eps_ratio", "m0"),
    "pca": tuple(
        f"{kind}.{matrix}"
        for kind in ("expl_var", "expl_var_PC1")
        for matrix in ("cov_x", "cor_x", "cov_init", "cor_init")
    ),
    "fitness_distance": (
        "fd_correlation",
        "fd_cov",
        "distance_mean",
        "distance_std",
        "fitness_mean",
        "fitness_std",
    ),
}

NAMES = tuple(f"{group}.{name}" for group, names in SETS.items() for name in names)


def column_names(objectives: int = 1, views: tuple[str, ...] = ("linear",)) -> tuple[str, ...]:
    """Return the feature names for each objective and each view, with prefixes where there are several.

    Examples
    --------
    >>> column_names(2, ("linear", "log"))[61]
    'y1.log.ela_meta.lin_simple.adj_r2'
    """
    outer = [f"y{index + 1}." for index in range(objectives)] if objectives > 1 else [""]
    inner = ["" if view == "linear" else f"{view}." for view in views]
    return tuple(objective + view + name for objective in outer for view in inner for name in NAMES)
