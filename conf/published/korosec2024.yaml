# The tables of Korošec and Eftimov (2024), and which of our figures stand beside them.
credit: >-
  P. Korošec and T. Eftimov, Opt2Vec, Information Sciences 680 (2024), 121134.
performance: identity
split: run
# Our figures stand beside these only if the table is the same in all of this.
measured_on:
  suite: cec2014
  functions: 30

tables:
  - title: "Table 3: reconstruction error"
    caption: "Ours is the root mean square. The paper calls its figure MSE, but it reaches 0.31 on values in [0, 1]."
    metric: rmse
    columns: &columns
      - {title: 10-D, dimension: 10}
      - {title: 30-D, dimension: 30}
      - {title: 50-D, dimension: 50}
      - {title: 10 and 30-D, suffix: "_pooled[dimensions=[10,30]]"}
      - {title: All three, suffix: "_pooled[dimensions=[10,30,50]]"}
    lines: &errors
      opt2vec_9: [0.1843, 0.2580, 0.3130, 0.2012, 0.2119]
      opt2vec_16: [0.1528, 0.2440, 0.3078, 0.1908, 0.2089]
      opt2vec_25: [0.1349, 0.2313, 0.2982, 0.1801, 0.2045]
      opt2vec_36: [0.1226, 0.2172, 0.2900, 0.1709, 0.2000]
      opt2vec_49: [0.1110, 0.2101, 0.2846, 0.1656, 0.1971]
      opt2vec_64: [0.0974, 0.2091, 0.2806, 0.1643, 0.1945]
      opt2vec_81: [0.0822, 0.2071, 0.2777, 0.1626, 0.1925]
      opt2vec_100: [0.0668, 0.2045, 0.2748, 0.1608, 0.1914]
  - title: "Table 3, read as a mean square"
    metric: mse
    columns: *columns
    lines: *errors
  - title: "Table 6: accuracy on the training rows"
    metric: train_accuracy
    columns: *columns
    lines:
      opt2vec_9: [0.8744, 0.8980, 0.5899, 0.9026, 0.8963]
      opt2vec_16: [0.9086, 0.9413, 0.6853, 0.9304, 0.9350]
      opt2vec_25: [0.9213, 0.9551, 0.8728, 0.9423, 0.9513]
      opt2vec_36: [0.9328, 0.9651, 0.9685, 0.9486, 0.9578]
      opt2vec_49: [0.9413, 0.9690, 0.9751, 0.9573, 0.9623]
      opt2vec_64: [0.9478, 0.9713, 0.9772, 0.9602, 0.9663]
      opt2vec_81: [0.9569, 0.9717, 0.9794, 0.9663, 0.9694]
      opt2vec_100: [0.9616, 0.9754, 0.9817, 0.9668, 0.9713]
      opt2vec_raw: [0.9692, 0.9984, 1.0000, 0.9919, 0.9969]
      iela: [0.4542, 0.6782, 0.8065, 0.5357, 0.5359]
  - title: "Table 7: accuracy on the validation rows"
    metric: validation_accuracy
    columns: *columns
    lines:
      opt2vec_9: [0.7998, 0.7872, 0.5550, 0.7769, 0.7711]
      opt2vec_16: [0.8292, 0.8211, 0.5951, 0.8112, 0.8132]
      opt2vec_25: [0.8140, 0.8167, 0.7297, 0.8287, 0.8264]
      opt2vec_36: [0.8333, 0.8473, 0.8423, 0.8481, 0.8375]
      opt2vec_49: [0.8389, 0.8725, 0.8630, 0.8477, 0.8470]
      opt2vec_64: [0.8446, 0.8739, 0.8660, 0.8521, 0.8462]
      opt2vec_81: [0.8643, 0.8668, 0.8511, 0.8691, 0.8505]
      opt2vec_100: [0.8759, 0.8686, 0.8669, 0.8521, 0.8454]
      opt2vec_raw: [0.8732, 0.8770, 0.8430, 0.8680, 0.8672]
      iela: [0.1336, 0.1651, 0.5554, 0.1671, 0.1941]
  - title: "Table 8: accuracy on the test rows"
    metric: accuracy
    columns: *columns
    lines:
      opt2vec_9: [0.6630, 0.7846, 0.5414, 0.7833, 0.7837]
      opt2vec_16: [0.7385, 0.8082, 0.5935, 0.8117, 0.8205]
      opt2vec_25: [0.7494, 0.8297, 0.7282, 0.8335, 0.8371]
      opt2vec_36: [0.7634, 0.8423, 0.8461, 0.8420, 0.8578]
      opt2vec_49: [0.7692, 0.8646, 0.8612, 0.8560, 0.8703]
      opt2vec_64: [0.7872, 0.8855, 0.8588, 0.8528, 0.8625]
      opt2vec_81: [0.7695, 0.8854, 0.8527, 0.8590, 0.8604]
      opt2vec_100: [0.8051, 0.8828, 0.8626, 0.8627, 0.8676]
      opt2vec_raw: [0.7831, 0.8663, 0.8439, 0.8543, 0.8699]
      iela: [0.1452, 0.1502, 0.2505, 0.1419, 0.2323]
  - title: "Table 9: macro F1 on the test rows"
    caption: "Ours pools the folds; the paper averages them."
    metric: macro_f1
    columns: *columns
    lines:
      opt2vec_9: [0.4713, 0.6302, 0.3872, 0.5722, 0.5549]
      opt2vec_16: [0.5441, 0.6823, 0.4519, 0.6276, 0.6145]
      opt2vec_25: [0.5586, 0.7119, 0.5608, 0.6381, 0.6269]
      opt2vec_36: [0.5728, 0.7454, 0.6125, 0.6582, 0.6586]
      opt2vec_49: [0.5723, 0.7661, 0.6396, 0.6666, 0.6680]
      opt2vec_64: [0.5885, 0.7711, 0.6428, 0.6676, 0.6666]
      opt2vec_81: [0.5862, 0.7787, 0.6561, 0.6866, 0.6651]
      opt2vec_100: [0.6047, 0.7748, 0.6549, 0.6805, 0.6755]
      opt2vec_raw: [0.6132, 0.7786, 0.6321, 0.7098, 0.7002]
      iela: [0.0421, 0.0710, 0.1580, 0.0548, 0.0794]
  - title: "Table 10: from threshold 0.5 to 0.1, in 30-D"
    caption: "Accuracy. The paper's transfer includes the runs that were trained on."
    metric: accuracy
    columns:
      - {title: "Threshold 0.1, all runs", dimension: 30, suffix: "_transfer[seen=true]"}
      - {title: "Threshold 0.1, test runs", dimension: 30, suffix: "_transfer[seen=false]"}
      - {title: "Threshold 0.5, test runs", dimension: 30, suffix: "_threshold[mark=0.5]"}
    lines:
      opt2vec_raw: [0.918, null, 0.866]
      opt2vec_9: [0.721, null, 0.785]
      opt2vec_16: [0.805, null, 0.808]
      opt2vec_25: [0.826, null, 0.830]
      opt2vec_36: [0.842, null, 0.842]
      opt2vec_49: [0.867, null, 0.865]
      opt2vec_64: [0.877, null, 0.886]
      opt2vec_81: [0.868, null, 0.885]
      opt2vec_100: [0.881, null, 0.883]
  - title: "Table A.11: conventional ELA"
    caption: "Accuracy of a classifier that is fitted on Sobol samples and tested on populations."
    columns:
      - {title: "Training, 10-D", dimension: 10, metric: train_accuracy}
      - {title: "Training, 30-D", dimension: 30, metric: train_accuracy}
      - {title: "Training, 50-D", dimension: 50, metric: train_accuracy}
      - {title: "Test, 10-D", dimension: 10, metric: accuracy}
      - {title: "Test, 30-D", dimension: 30, metric: accuracy}
      - {title: "Test, 50-D", dimension: 50, metric: accuracy}
    lines:
      conventional_ela: [0.793, 0.852, 0.808, 0.017, 0.048, 0.007]
