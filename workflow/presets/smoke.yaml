# The graph and figures of `papers`, with a few steps a fold. It shows that everything runs; its scores mean little.
#   snakemake --cores 2 results/tables results/figures --configfile workflow/presets/smoke.yaml --config data_dir=DIR
study:
  extends: papers-cpu
  name: smoke
  schedule: smoke (a few steps)

  recipes:
    araujo:
      stages:
        - {epochs: 6, steps_per_epoch: 25, batch: 4, patch_px: 64, learning_rate: 6.0e-3, rule: cosine}
    araujo_tuning:
      stages:
        - {epochs: 30, steps_per_epoch: 5, batch: 4, patch_px: 64, learning_rate: 3.0e-3, rule: araujo_tuning}
    garifullin:
      network: {depths: [1, 1, 2], stem: 8}
      stages:
        - {epochs: 10, steps_per_epoch: 50, batch: 2, patch_px: 64, learning_rate: 4.0e-3, rule: cosine}
        - {epochs: 2, steps_per_epoch: 3, batch: 1, patch_px: 608, whole_image: true, learning_rate: 3.0e-4, rule: cosine}

  experiments:
    bayesian_excluding: {predict: {mc_samples: 3}}
    bayesian_including: {predict: {mc_samples: 3}}
    bayesian_no_clahe: {predict: {mc_samples: 3}}
