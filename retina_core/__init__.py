"""Vessel maps, artery/vein maps, uncertainty and measurements from retinal photographs."""
