# Makes faster and slightly less accurate weights: it prunes the shipped ones, and has the result imitate them.
# About an hour on two cores, and 16 GB of memory. docs/speed.md says what is gained and lost.
#   snakemake --cores 2 results/tables --configfile workflow/presets/thinning.yaml \
#     --config data_dir=DIR 'study={sheets: {cameras: DIR/cameras/labels.csv}}'
# The result is results/weights/thinning/screening/all.int8.safetensors, with its .xml and .bin.
study:
  name: thinning
  schedule: thinning

  experiments:
    screening:
      train_on: [rite, chase, hrf_av, idrid, cameras]
      folds: {kind: fixed, validation: split}
      score_on: [drive, rite, stare, chase, hrf, hrf_av, idrid]
      start_from: shipped
      teacher: shipped
      export: true
      predict: {engine: openvino}
      threads: 2
      recipe:
        network:
          kind: one_pass
          imagenet: true
          parts: [visible, overview, disc_stage]
          channels: {stem: 16, ups.1.mix: 16, last: 16, fine: 32, level2: 48, ups.2.mix: 16, ups.3.mix: 64, ups.4.mix: 96,
                     hourglasses.0.up.mix: 48, hourglasses.0.inner.up.mix: 48, context.layer1.0: 48, context.layer1.1: 48,
                     context.layer2.0: 96, context.layer2.1: 96, context.layer3.0: 160, context.layer3.1: 160}
        objective: {kind: screening, artery_vein: 0.5}
        preprocessing: {working_size_px: 1024}
        augmentation: {rotation_deg: 180, scale: [0.8, 1.4], warp: 0.015, camera: 0.6, spoil: 0.3, hide: 0.15}
        optimizer: muon
        sources:
          width_from: [hrf_av]
          shares: {hrf_av: 5, GAVE: 4, rite: 2.5, chase: 2.5, AVRDB: 1, ORVS: 0.7, ARIA: 1.5, EyeQ: 3, idrid: 2.5,
                   DRISHTI: 1, MEX: 1, HRDC: 0.6, HEI-MED: 1, EyePACS: 1.5, Messidor: 1, few_vessels: 0.5}
        # The context branch learns only at the end, and slowly: at the first rate it forgets arteries from veins.
        stages:
          - {epochs: 10, steps_per_epoch: 250, batch: 2, patch_px: 512, learning_rate: 3.0e-4, frozen_norm: true,
             imitate: true, only: [stem, fine, carry, ups, hourglasses, last, head, spread]}
          - {epochs: 4, steps_per_epoch: 250, batch: 2, patch_px: 512, learning_rate: 6.0e-5, frozen_norm: true,
             imitate: true, non_fundus: 0.02}
