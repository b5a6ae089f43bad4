# The experiments and folds of `papers`, on smaller networks and shorter schedules: about 100 minutes of one core.
#   snakemake --cores 2 results/tables results/figures --configfile workflow/presets/papers-cpu.yaml --config data_dir=DIR
study:
  extends: papers
  name: papers-cpu
  schedule: papers-cpu (shortened)

  recipes:
    # Ten layers that see 57 px. Muon needs far fewer steps than the papers' optimisers.
    araujo:
      network:
        widths: [16, 16, 16, 16, 16, 16, 16, 16, 16, 16]
        dilations: [1, 1, 2, 3, 5, 8, 4, 2, 1, 1]
        gains: [15, 1, 0.5]
        identity: 0.9
        dropout: 0
      optimizer: muon
      stages:
        - {epochs: 12, steps_per_epoch: 200, batch: 4, patch_px: 64, learning_rate: 6.0e-3, rule: cosine}
    araujo_tuning:
      stages:
        - {epochs: 60, steps_per_epoch: 50, batch: 4, patch_px: 64, learning_rate: 3.0e-3, rule: araujo_tuning}
    # The paper's plateau rule would never lower the rate in so few epochs.
    garifullin:
      network: {depths: [1, 2, 2, 3, 4], growth: 16, stem: 16, dropout: 0.05}
      objective: {logit_samples: 2}
      optimizer: muon
      weight_decay: 0.05
      stages:
        - {epochs: 22, steps_per_epoch: 250, batch: 2, patch_px: 128, learning_rate: 4.0e-3, rule: cosine}
        - {epochs: 4, steps_per_epoch: 20, batch: 1, patch_px: 608, whole_image: true, learning_rate: 3.0e-4, rule: cosine}

  experiments:
    bayesian_excluding: {predict: {mc_samples: 20}}
    bayesian_including: {predict: {mc_samples: 20}}
    bayesian_no_clahe: {predict: {mc_samples: 20}}
