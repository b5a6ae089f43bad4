# The screening model's recipe under the literature's protocols: trained on one data set alone, from no other
# fundus photographs. It needs a GPU. For DRIVE alone, add study='{only: best_drive}' to --config.
#   snakemake --cores 8 results/tables results/figures --configfile workflow/presets/best-recipe.yaml --config data_dir=DIR
study:
  extends: screening-model
  name: best-recipe
  schedule: best-recipe
  only: [best_drive, best_stare, best_chase]

  recipes:
    best:
      like: screening
      stages:
        - {epochs: 12, steps_per_epoch: 500, batch: 8, patch_px: 512, learning_rate: 2.0e-3}

  experiments:
    best_drive:
      train_on: drive
      folds: {kind: fixed, validation: join}
      recipe: best
      predict: {fov: given}
    best_stare: &stare
      train_on: stare
      folds: leave_one_out
      recipe: best
      predict: {fov: given}
    best_chase:
      <<: *stare
      train_on: chase
