inductance: {low: 1e-3, high: 1, log: true}
capacitance: {low: 1e-8, high: 1e-4, log: true}
damping: {low: 1, high: 1000, log: true}
